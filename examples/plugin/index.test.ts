import { createRuleTester } from 'lorelint/rule-tester';
import { test } from 'vitest';
import { noArchivedLinks, noTodo } from './index.ts';

const testRule = createRuleTester({ test, config: { links: 'obsidian' } });

testRule('no-todo', noTodo, {
  valid: ['All done.', 'In code, `TODO` is no marker.'],
  invalid: [
    { text: '# Tea\n\nTODO: add the water.', findings: [{ messageId: 'found', line: 3 }] },
    { text: 'FIXME', options: { word: 'FIXME' }, findings: ['found'] },
  ],
});

const files = { 'Old.md': '---\nstatus: archived\nsuccessor: New.md\n---\n', 'New.md': '# New\n' };

testRule('no-archived-links', noArchivedLinks, {
  valid: [{ text: '[[New]]', files }],
  invalid: [
    { text: '[[Old|the guide]]', files, findings: ['archived'], output: '[[New|the guide]]' },
    { text: '[[Old#Steps]]', files, findings: ['archived'], unsafeOutput: '[[New#Steps]]' },
  ],
});
