import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { uniqueField } from './unique-field.ts';

/** `a.md`, `b.md` and so on, each with the given front matter. */
const pages = (blocks, folder = '') => ({
  name: `${folder}${JSON.stringify(blocks)}`,
  files: Object.fromEntries(blocks.map((lines, index) => [`${folder}${'abcdef'[index]}.md`, `---\n${lines}\n---\n`])),
});
const both = [{ file: 'a.md' }, { file: 'b.md' }];

createRuleTester({ test })('unique-field', uniqueField, {
  valid: [
    pages(['id: tea', 'id: Tea', 'title: tea', 'title: tea']),
    pages(['id:', 'id:', 'id: " "', 'id: ""', 'id: []', 'id: []']),
    pages(['id: { a: 1 }', 'id: { a: 1 }']),
    pages(['id: [tea, tea]']),
    pages(['id: tea', 'id: tea\nbroken: [']),
    pages(['id: {{uuid}}', 'id: {{uuid}}'], 'templates/'),
    { ...pages(['id: tea', 'slug: tea']), options: { field: ['id', 'slug'] } },
    { ...pages(['a: 1', 'b: 1']), options: { field: 'constructor' } },
    {
      name: 'the same value in two bases',
      files: { ...pages(['id: tea'], 'one/').files, ...pages(['id: tea'], 'two/').files },
      config: { root: '*' },
    },
  ],
  invalid: [
    {
      ...pages(['id: tea', 'title: B\nid: tea', 'id: chai']),
      findings: [
        { file: 'a.md', message: 'The id "tea" is also used in b.md.', line: 2, subject: 'tea' },
        { file: 'b.md', message: 'The id "tea" is also used in a.md.', line: 3 },
      ],
    },
    { ...pages(['id: 0', 'id: " 0"']), findings: both },
    { ...pages(['id: Öfen', `id: ${'Öfen'.normalize('NFD')}`]), findings: both },
    {
      ...pages(['id: Tea', 'id: tea']),
      options: { ignoreCase: true },
      findings: [{ subject: 'Tea' }, { subject: 'tea' }],
    },
    { ...pages(['id: tea', 'id: tea'], 'templates/'), findings: ['repeated', 'repeated'] },
    {
      ...pages(['aliases:\n  - Pot\n  - Chai\n  - Chai', 'aliases: Chai']),
      options: { field: 'aliases' },
      findings: [{ file: 'a.md', line: 4 }, { file: 'b.md' }],
    },
    {
      ...pages(['id: 1\nslug: tea', 'id: 2\nslug: tea']),
      options: { field: ['id', 'slug'] },
      findings: [{ message: /^The slug "tea"/ }, {}],
    },
    {
      ...pages(Array(6).fill('id: tea')),
      findings: [
        { message: /in b\.md, c\.md, d\.md and 2 more\.$/ },
        {},
        {},
        {},
        {},
        { message: /in a\.md, b\.md, c\.md and 2 more\.$/ },
      ],
    },
  ],
});
