import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { maxHeadingDepth } from './max-heading-depth.ts';

const check = createRuleTester({ test });

check('max-heading-depth', maxHeadingDepth, {
  valid: ['# A\n## B\n### C\n', '```sh\n#### comment\n```\n', '####tag\n', { text: '###### F\n', options: { max: 6 } }],
  invalid: [
    {
      text: '### C\n#### *D*\n\n> ##### E\n',
      findings: [
        { line: 2, subject: 'D', message: /level 4, deeper than 3/ },
        { line: 4, subject: 'E' },
      ],
    },
    { text: 'A\n===\n\nB\n---\n', options: { max: 1 }, findings: [{ line: 4, subject: 'B' }] },
  ],
});
