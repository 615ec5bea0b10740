import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';

export const tester = createRuleTester({ test, config: { root: 'run/kb', marker: 'arguments' } });

export const frontmatter = (fields) =>
  `---\n${Object.entries(fields)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`))
    .join('')}---\n`;

export const idOf = (number) => `arg-${String(number).padStart(3, '0')}`;
export const argFile = (number) => `run/kb/arguments/${idOf(number)}-claim.md`;
export const page = (path, text) => ({ [`run/kb/${path}`]: text });

/** Its front matter ends on line 10. */
export const arg = (number, fields = {}, body = '## Traceback notes\n\nFollowed to the end.\n') => ({
  [argFile(number)]:
    frontmatter({
      id: idOf(number),
      slug: 'claim',
      position: 'pro-tea',
      layer: 'meta',
      scope: 'cups',
      basis_type: 'reasoning',
      status: 'strong',
      summary: `Claim ${number}`,
      ...fields,
    }) + body,
});

export const args = (...numbers) => Object.assign({}, ...numbers.map((number) => arg(number)));

export const cite = (name) => `kb/sources/${name.includes('/') ? name : `papers/${name}`}.md`;
export const sourceFile = (name) => `run/${cite(name)}`;
export const source = (name, fields = {}, body = '') => ({
  [sourceFile(name)]: frontmatter({ title: `Trial ${name}`, source_type: 'peer-reviewed', ...fields }) + body,
});

export const entity = (slug, fields = {}) =>
  page(
    `entities/${slug}.md`,
    frontmatter({ id: 'ent-001', slug, name: slug, type: 'other', summary: 'Known', ...fields }),
  );

/** A lone digit stands for an argument's id. */
export const edges = (...lines) => page('edges.md', `${lines.join('\n').replace(/(?<!\S)\d(?!\S)/g, idOf)}\n`);
export const derived = (number, name) => `${number} derived-from-source ${cite(name)}`;

/** The first is on line 3. */
export const questions = (...items) =>
  page('quality-summary.md', `## Central questions\n\n${items.map((item) => `- ${item}\n`).join('')}`);

export const contradiction = (bullets) =>
  page(
    'contradictions.md',
    `## C-001: Heat\n\n${Object.entries(bullets)
      .map(([label, value]) => `- **${label}**: ${value}\n`)
      .join('')}`,
  );

export const files = (...parts) => Object.assign({}, ...parts);
export const accepts = (name, ...parts) => ({ name, files: files(...parts) });
export const reports = (name, parts, ...findings) => ({ name, files: files(...parts), findings });
