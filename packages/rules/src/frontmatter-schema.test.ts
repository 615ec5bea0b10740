import { ConfigError, createEngine, createMemoryHost } from '@lorelint/core';
import { createRuleTester } from '@lorelint/rule-tester';
import { expect, test } from 'vitest';
import { frontmatterSchema } from './frontmatter-schema.ts';
import { general } from './index.ts';

const schema = {
  type: 'object',
  required: ['title'],
  additionalProperties: false,
  properties: {
    title: { type: 'string' },
    status: { type: 'string', enum: ['draft', 'final'] },
    date: { type: 'string', format: 'date' },
    rating: { anyOf: [{ type: 'integer' }, { const: 'none' }] },
    authors: { type: 'array', items: { type: 'object', required: ['name'], properties: { name: { type: 'string' } } } },
  },
};
const page = (lines) => ({ text: `---\n${lines}\n---\n`, options: { schema } });
const fault = (lines, line, message) => ({ ...page(lines), findings: [{ messageId: 'invalid', line, message }] });

createRuleTester({ test })('frontmatter-schema', frontmatterSchema, {
  valid: [
    page('title: Tea\nstatus: draft\ndate: 2030-01-31\nrating: none\nauthors:\n  - name: Author A'),
    { text: '+++\ntitle = "Tea"\ndate = 2030-01-31\n+++\n', options: { schema } },
    { name: 'front matter that cannot be read', ...page('status: [') },
    { name: 'no front matter, where nothing is required', text: '# Tea', options: { schema: { type: 'object' } } },
    { name: 'placeholders in a template', ...page('title: {{title}}\ndate: {{date}}'), path: 'templates/day.md' },
  ],
  invalid: [
    fault('status: draft', 1, 'The field "title" is missing.'),
    fault('title: 12', 2, '"title" must be text, but is 12.'),
    fault('title: Tea\nstatus: drat', 3, /must be one of "draft", "final", but is "drat"\. Did you mean "draft"\?$/),
    fault('title: Tea\nstatus: 1', 3, '"status" must be one of "draft", "final", but is 1.'),
    fault('title: Tea\nstatsu: draft', 3, 'Unknown field "statsu". Did you mean "status"?'),
    fault('title: Tea\ndate: 2030-02-30', 3, /must be a date such as/),
    fault('title: Tea\ndate: "{{date}}"', 3, /must be a date such as/),
    fault('title: Tea\nrating: 1.5', 3, '"rating" must be a whole number or be "none", but is 1.5.'),
    fault('title: Tea\nauthors:\n  - name: A\n  - name: 2', 5, '"authors[1].name" must be text, but is 2.'),
    fault('title: Tea\nauthors:\n  - name: A\n  - role: editor', 5, 'The field "authors[1].name" is missing.'),
    { ...page('title: [a]\ndate: soon'), findings: [{ subject: 'title' }, { subject: 'date' }] },
    { ...page('title: Tea\ncolour: {{colour}}'), path: 'templates/day.md', findings: [{ message: /^Unknown field/ }] },
    {
      name: 'no front matter, once',
      text: '# Tea',
      options: { schema: { required: ['title', 'date'] } },
      findings: [{ message: 'There is no front matter. It needs: title, date.' }],
    },
    ...[
      ['schema.json', '{\n\t"required": ["id"]\n}\n'],
      ['schema.yaml', 'required: [id]\n'],
    ].map(([name, text]) => ({
      name: `by ${name}, from the root`,
      files: { [`wiki/${name}`]: text, 'wiki/a.md': '---\ntitle: Tea\n---\n' },
      config: { root: 'wiki' },
      options: { schema: name },
      findings: [{ subject: 'id' }],
    })),
    {
      name: 'by a schema of 2020-12, with a reference',
      ...page('pair: [a, b]'),
      options: {
        schema: {
          $schema: 'https://json-schema.org/draft/2020-12/schema',
          properties: { pair: { prefixItems: [true, { $ref: '#/$defs/count' }] } },
          $defs: { count: { type: 'integer' } },
        },
      },
      findings: [{ line: 2, column: 11 }],
    },
    {
      name: 'by the schema of each folder',
      files: { 'a.md': '---\ntitle: Tea\n---\n', 'people/b.md': '---\ntitle: Tea\n---\n' },
      options: { schema },
      config: {
        overrides: [{ files: ['people/**'], rules: { 'tested/rule': ['error', { schema: { required: ['name'] } }] } }],
      },
      findings: [{ file: 'people/b.md', subject: 'name' }],
    },
  ],
});

test.each([
  [{}, /needs the option "schema"/],
  [{ schema: 'gone.json' }, /gone\.json: There is no such file/],
  [{ schema: 'broken.json' }, /cannot use the schema broken\.json/],
  [{ schema: 'text.yaml' }, /not a mapping/],
  [{ schema: 'list.yaml' }, /not a mapping/],
  [{ schema: { type: 'text' } }, /cannot use its schema/],
  [{ schema: { $ref: 'other.json' } }, /cannot use its schema/],
])('frontmatter-schema with %j is a config error', async (options, message) => {
  const host = createMemoryHost({ 'a.md': '', 'broken.json': '{ "a": [', 'text.yaml': 'a', 'list.yaml': '- a' });
  const config = { plugins: { general }, rules: { 'frontmatter-schema': ['error', options] } };
  const lint = createEngine({ host, config }).lint();
  await expect(lint).rejects.toThrow(ConfigError);
  await expect(lint).rejects.toThrow(message);
});
