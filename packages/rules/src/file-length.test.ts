import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { fileLength } from './file-length.ts';

const check = createRuleTester({ test });

check('file-length', fileLength, {
  valid: [
    '',
    { name: '500 lines', text: 'a\n'.repeat(500) },
    { name: 'any length with no limit', text: 'a\n'.repeat(501), options: { max: null } },
    { text: 'a\nb', options: { min: 2, max: 2 } },
  ],
  invalid: [
    {
      name: '501 lines',
      text: 'a\n'.repeat(501),
      findings: [{ message: /501 lines, more than 500/, line: undefined, subject: '' }],
    },
    { name: 'a last line with no break', text: 'a\nb\nc', options: { max: 2 }, findings: ['tooLong'] },
    { name: 'front matter and blank lines', text: '---\na: b\n---\n\n', options: { max: 3 }, findings: ['tooLong'] },
    { text: '', options: { min: 1 }, findings: [{ messageId: 'tooShort', message: /0 lines, fewer than 1/ }] },
  ],
});
