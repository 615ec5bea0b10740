import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { slugDialect } from './slugs.ts';

/** Tests a rule in a base at the top of the project. */
export const tester = createRuleTester({ test, config: { links: slugDialect('slug', 'slug') } });

export const front = (...lines) => `---\n${lines.map((line) => `${line}\n`).join('')}---\n`;

export const BROKEN = front('tags: [a, b');

let entries = 0;

/** An entry that passes every rule, given one with the slug `studio`. A field set to `undefined` is left out. */
export function entry(
  slug,
  fields = {},
  body = 'Leave the kiln shut until it is cool, or the glaze may craze. '.repeat(2),
) {
  const all = {
    title: 'Why the kiln has to cool for a whole day after a glaze firing ends',
    slug,
    type: 'patterns',
    ontological_relations: '["[[studio]]"]',
    tags: '[kiln, glaze, cooling]',
    created_at: '2029-01-01T00:00:00Z',
    updated_at: '2029-01-02T00:00:00Z',
    uuid: `abcdef00-0000-4000-8000-${String(++entries).padStart(12, '0')}`,
    author: 'Author A',
    status: 'active',
    ...fields,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`));
  return `${front(...lines)}\n${body}\n`;
}
