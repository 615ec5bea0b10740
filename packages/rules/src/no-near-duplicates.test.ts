import { createRuleTester } from '@lorelint/rule-tester';
import { expect, test } from 'vitest';
import { noNearDuplicates } from './no-near-duplicates.ts';
import { findNearDuplicates, sketchOf } from './shingles.ts';

const words = (stem, length = 100) => Array.from({ length }, (_, index) => `${stem}x${index}`).join(' ');
const many = (length, textOf) => Object.fromEntries(Array.from({ length }, (_, n) => [`p${n}.md`, textOf(n)]));
const filler = words('filler', 200);
const han = Array.from({ length: 80 }, (_, index) => String.fromCharCode(0x4e00 + index)).join('');

createRuleTester({ test })('no-near-duplicates', noNearDuplicates, {
  valid: [
    { name: 'like names', files: { 'kiln-2.md': words('gas'), 'kiln-3.md': words('wood') } },
    { name: 'empty pages', files: { 'a.md': '', 'b.md': '' } },
    { name: 'short pages', files: { 'a.md': words('a', 29), 'b.md': words('a', 29) } },
    { name: 'half the same', files: { 'a.md': words('a') + words('b'), 'b.md': words('a') + words('c') } },
    { name: 'a quotation', files: { 'a.md': words('a', 40), 'b.md': words('a', 2000) } },
    { name: 'a template', files: { 'a.md': words('a'), 'templates/b.md': words('a') } },
    {
      name: 'links to one long title',
      files: many(2, (n) => `Page ${n}: [[${words('a', 40)}]]`),
      config: { links: 'obsidian' },
    },
    { name: 'boilerplate', files: many(11, (n) => `${words(n, 10)} ${filler}`) },
    {
      name: 'two stubs whose boilerplate is otherwise only in long pages',
      files: many(30, (n) => `${words(n, n < 2 ? 12 : 1500)} ${filler}`),
    },
  ],
  invalid: [
    {
      files: { 'a.md': words('a', 30), 'b.md': `---\ntitle: B\n---\n**${words('A', 30)}**` },
      findings: [
        {
          file: 'b.md',
          message: 'This page shares all or nearly all of its text with a.md. Merge the two, or link to that one.',
        },
      ],
    },
    {
      name: 'a few words changed',
      files: { 'a.md': words('a'), 'b.md': words('a').replace(/ax[2468]0/g, 'other') },
      findings: [{ message: /about 80%/, subject: 'a.md' }],
    },
    {
      name: 'long pages',
      files: { 'a.md': words('a', 5000), 'b.md': words('a', 5300), 'c.md': words('c', 5000) },
      findings: [{ file: 'b.md' }],
    },
    { name: 'no spaces', files: { 'a.md': han, 'b.md': `${han}茶` }, findings: ['duplicate'] },
    {
      name: 'a lower threshold',
      files: { 'a.md': words('a', 60), 'b.md': words('a', 120) },
      options: { threshold: 0.4 },
      findings: ['duplicate'],
    },
    {
      name: 'a pair among boilerplate',
      files: { ...many(40, (n) => `${words(n)} ${filler}`), 'z.md': `${words(7)} and more ${filler}` },
      findings: [{ file: 'z.md', subject: 'p7.md' }],
    },
    {
      name: 'many exact copies, once each',
      files: many(15, () => words('a')),
      findings: Array(14).fill({ subject: 'p0.md' }),
    },
  ],
});

test('20,000 texts that share boilerplate give only the planted pair', () => {
  const sketch = (text) => sketchOf(`${text} ${words('filler', 40)}`.split(' '));
  const sketches = Array.from({ length: 20_000 }, (_, n) => [n, sketch(words(n, 40))]);
  sketches.push(['copy', sketch(words(5, 41))]);
  expect(findNearDuplicates(sketches, { threshold: 0.7, minWords: 30, boilerplate: 10 })).toMatchObject([
    { copy: 'copy', original: 5 },
  ]);
}, 60_000);
