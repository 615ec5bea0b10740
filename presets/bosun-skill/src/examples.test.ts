import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { codeExamples, goodBadExamples } from './examples.ts';

const check = createRuleTester({ test });
const code = (text) => `~~~sh\n${text}\n~~~\n`;

check('code-examples', codeExamples, {
  valid: [code('brew'), '- Step\n\n  ```\n  brew\n  ```\n', '    brew\n'],
  invalid: [{ text: '---\nname: tea\n---\nOnly `inline` code.\n', findings: ['missing'] }],
});

check('good-bad-examples', goodBadExamples, {
  valid: ['No code.', code('# ✅ a\n# ❌ b'), `✓ Good\n${code('a')}✗ Bad\n${code('b')}`, code('✔️ ✘')],
  invalid: [code('brew'), code('# ✅ a'), code('# ❌ b'), `---\ndescription: ✅ ❌\n---\n${code('a')}`].map((text) => ({
    text,
    findings: ['missing'],
  })),
});
