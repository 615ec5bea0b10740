import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { nearMaxLines } from './near-max-lines.ts';

const lines = (count) => ({ name: `${count} lines`, text: 'a\n'.repeat(count) });

createRuleTester({ test })('near-max-lines', nearMaxLines, {
  valid: [lines(400), lines(500)],
  invalid: [
    { ...lines(401), findings: [{ message: /401 of the 499/ }] },
    { ...lines(499), findings: ['near'] },
    { ...lines(3), options: { above: 2, max: 3 }, findings: ['near'] },
  ],
});
