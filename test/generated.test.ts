// Holds the generated parts of the docs equal to what the code says. `npm run generate` rewrites them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FIX_KINDS, typeOfOption } from '@lorelint/formatters';
import { expect, test } from 'vitest';
import { allRules, rulesOf } from './support/built-in.ts';

const END = '<!-- End of the generated part. -->';
const cell = (text) => text.replaceAll('|', '\\|');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
const escapeTags = (text) => text.replace(/`[^`]*`|</g, (found) => (found === '<' ? '&lt;' : found));

function header({ id, description, kind, fix, question, options = {} }) {
  const rows = Object.entries(options).map(([name, schema]) => [
    `\`${name}\``,
    `\`${typeOfOption(schema)}\``,
    'default' in schema ? `\`${JSON.stringify(schema.default)}\`` : '',
    escapeTags(schema.description ?? ''),
  ]);
  const facts = [
    `${escapeTags(description)}.`,
    `It sees ${kind === 'kb' ? 'the whole knowledge base' : 'one document at a time'}.`,
    fix && FIX_KINDS[fix],
  ];
  const parts = [
    `# ${id}`,
    facts.filter(Boolean).join(' '),
    question && `A review rule, which asks: ${question.replace(/\{\{(\w+)\}\}/g, '_$1_')}`,
    rows.length > 0 && table(['Option', 'Type', 'Default', 'Meaning'], rows),
    END,
  ];
  return parts.filter(Boolean).join('\n\n');
}

const ruleRow = (rule, folder) => [
  `[\`${rule.id}\`](${folder}${rule.id}.md)`,
  escapeTags(rule.description),
  rule.question ? 'review' : (rule.fix ?? ''),
];

const rules = await allRules();

test.each(rules.map((rule) => [rule.id, rule]))('the page of %s starts with its meta', async (id, rule) => {
  const file = `docs/rules/${id}.md`;
  const written = existsSync(file) ? readFileSync(file, 'utf8') : '';
  await expect(`${header(rule)}\n\n${written.split(END).at(-1).trimStart()}`).toMatchFileSnapshot(`../${file}`);
});

test.each(readdirSync('docs/presets'))('the rule tables of %s are those of its presets', async (page) => {
  let text = readFileSync(`docs/presets/${page}`, 'utf8');
  const blocks = [...text.matchAll(/(<!-- Rules of (.+?) -->)[^]*?(<!-- End of the rules. -->)/g)];
  expect(blocks).not.toHaveLength(0);
  for (const [block, start, list, end] of blocks) {
    const names = list.split(', ');
    const columns = await Promise.all(names.map(rulesOf));
    const rows = columns[0]
      .map((rule) => ({ rule, levels: columns.map((column) => column.find(({ id }) => id === rule.id).severity) }))
      .filter(({ rule, levels }) => rule.id !== 'valid-disables' && levels.some((level) => level !== 'off'))
      .map(({ rule, levels }) => [...ruleRow(rule, '../rules/'), ...levels]);
    text = text.replace(
      block,
      () => `${start}\n\n${table(['Rule', 'Checks', 'Fix', ...names.map((name) => `\`${name}\``)], rows)}\n\n${end}`,
    );
  }
  await expect(text).toMatchFileSnapshot(`../docs/presets/${page}`);
});
