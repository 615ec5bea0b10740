import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { maxAge } from './max-age.ts';

const run = createRuleTester({ test });
const daysAgo = (days) => new Date(Date.UTC(2030, 0, 1) - days * 86_400_000);
const commit = (days, text = '') => ({ date: daysAgo(days), files: { 'page.md': text } });
const committed = (days) => ({ commits: [commit(days)] });
const reviewed = (value) => `---\nreviewed: ${value}\n---\n`;
const byField = { days: 30, field: 'reviewed' };

run('max-age', maxAge, {
  valid: [
    { name: 'the last hour of the last day', history: committed(365.99) },
    { name: 'an old file that was changed lately', history: { commits: [commit(900), commit(3, 'Chai\n')] } },
    { name: 'a fresh commit with an old file time', history: committed(3), modified: { 'page.md': daysAgo(900) } },
    { name: 'an uncommitted change', history: committed(900), text: 'Chai\n' },
    { name: 'a commit from the future', history: committed(-5), options: { days: 0 } },
    { text: reviewed('2029-12-02'), options: byField },
    { text: reviewed('2031-01-01'), options: byField },
    { name: 'a blank field', text: reviewed(''), options: byField },
    { name: 'a missing field, whatever git says', history: committed(900), options: byField },
    { name: 'broken front matter', text: reviewed('2001-01-01\nx: ['), options: byField },
    { name: 'a placeholder', path: 'templates/note.md', text: reviewed('{{date}}'), options: byField },
    {
      name: 'a field in a shallow clone',
      history: { shallow: true, commits: [commit(900, reviewed('2029-12-31'))] },
      options: byField,
    },
  ],
  invalid: [
    {
      name: 'an old commit with a fresh file time',
      history: committed(366),
      findings: [
        { message: 'Last changed 366 days ago, and the limit is 365. Check that it still holds.', line: undefined },
      ],
    },
    {
      name: 'an old file outside git',
      text: 'Tea\n',
      modified: { 'page.md': daysAgo(31) },
      options: { days: 30 },
      findings: ['unchanged'],
    },
    {
      name: 'an old file that was never committed',
      history: committed(1),
      files: { 'draft.md': '' },
      modified: { 'draft.md': daysAgo(400) },
      findings: [{ file: 'draft.md' }],
    },
    {
      name: 'an uncommitted change by its own age',
      history: committed(900),
      text: 'Chai\n',
      modified: { 'page.md': daysAgo(400) },
      findings: [{ message: /400 days/ }],
    },
    {
      name: 'a shallow clone, once',
      history: { shallow: true, commits: [{ date: daysAgo(900), files: { 'a.md': 'a', 'b.md': 'b' } }] },
      findings: [{ file: '.', messageId: 'shallow' }],
    },
    {
      text: reviewed('2029-12-01'),
      options: byField,
      findings: [{ messageId: 'overdue', message: /^"reviewed" is 31 days ago/, line: 2, subject: 'reviewed' }],
    },
    { text: '+++\nreviewed = 2029-12-01T00:00:00Z\n+++\n', options: byField, findings: ['overdue'] },
    {
      name: 'the first of several fields that is set',
      text: '---\ncreated: 2029-12-31\nreviewed:\nupdated: 2020-01-01\n---\n',
      options: { field: ['reviewed', 'updated', 'created'] },
      findings: [{ line: 4 }],
    },
    {
      text: reviewed('last week'),
      options: byField,
      findings: [{ message: '"reviewed" is "last week", which is not a date. Write it as YYYY-MM-DD.' }],
    },
    { text: reviewed('[2029-12-31]'), options: byField, findings: [{ message: /is a list/ }] },
    {
      name: 'by the limit of each folder',
      history: { commits: [{ date: daysAgo(10), files: { 'news/a.md': '', 'b.md': '' } }] },
      config: { overrides: [{ files: ['news/**'], rules: { 'tested/rule': ['error', { days: 7 }] } }] },
      findings: [{ file: 'news/a.md' }],
    },
  ],
});
