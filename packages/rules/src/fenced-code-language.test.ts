import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { fencedCodeLanguage } from './fenced-code-language.ts';

const check = createRuleTester({ test });

check('fenced-code-language', fencedCodeLanguage, {
  valid: [
    '```js\na\n```\n',
    '~~~ text title="a"\na\n~~~\n',
    '    indented\n',
    '```inline```\n',
    { name: 'a fence shown in a fence', text: '````md\n```\na\n```\n````\n' },
    { name: 'a fence shown in indented code', text: 'Text.\n\n    ```\n    a\n    ```\n' },
  ],
  invalid: [
    { text: '```\nfirst\nsecond\n```\n', findings: [{ line: 1, column: 1, endColumn: 4, subject: 'first' }] },
    { text: '~~~~  \n~~~~\n', findings: [{ endColumn: 5, subject: '' }] },
    { text: '  ```\n  a\n  ```\n', findings: [{ column: 3, endColumn: 6 }] },
    {
      text: '- a\n\n  ```\n  b\n  ```\n\n> ```\n> c\n',
      findings: [
        { line: 3, column: 3 },
        { line: 7, column: 3 },
      ],
    },
  ],
});
