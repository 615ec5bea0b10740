import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { referenceNames } from './reference-names.ts';

const check = createRuleTester({ test, config: { files: ['**/SKILL.md'] } });
const at = (name) => `tea/references/${name}`;
const holding = (name) => ({ name, files: { 'tea/SKILL.md': '', [at(name)]: '' } });

check('reference-names', referenceNames, {
  valid: [
    { name: 'no folder', files: { 'tea/SKILL.md': '' } },
    ...['water.md', 'top-10-patterns.md', 'water-research.md', 'order.schema.json', '.DS_Store', 'Old/Read_Me.md'].map(
      holding,
    ),
  ],
  invalid: [
    { ...holding('tea-research.md'), findings: [{ file: at('tea-research.md'), messageId: 'research' }] },
    { ...holding('Water_Notes.md'), findings: [{ message: /"water-notes.md"/ }] },
    { ...holding('water.old.md'), findings: [{ message: /"water-old.md"/ }] },
    { ...holding('myOrder.schema.json'), findings: [{ message: /"my-order.schema.json"/ }] },
    { ...holding('_.md'), findings: [{ message: /"{topic}.md"/ }] },
  ],
});
