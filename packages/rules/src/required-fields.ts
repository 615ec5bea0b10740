import { defineRule, type Frontmatter } from '@lorelint/core';
import { isBlank } from './field-values.ts';

export const requiredFields = defineRule({
  meta: {
    description: 'Require front matter fields that are not empty',
    messages: {
      missing: 'The field "{{field}}" is missing or empty.',
      noFrontmatter: 'There is no front matter. It needs: {{fields}}.',
    },
    options: {
      fields: {
        description: 'The top-level fields. An empty list counts as present.',
        type: 'array',
        items: { type: 'string' },
        default: [],
      },
    },
  },
  create({ document: { frontmatter }, options: { fields }, report }) {
    for (const problem of missingFields(frontmatter, fields)) report(problem);
  },
});

/** One problem for each field that is missing or blank, or one for them all where there is no front matter. */
export function missingFields({ status, data }: Frontmatter, fields: readonly string[]) {
  if (status === 'broken' || fields.length === 0) return [];
  if (status === 'absent') return [{ messageId: 'noFrontmatter', data: { fields: fields.join(', ') } } as const];
  return fields
    .filter((field) => !Object.hasOwn(data, field) || isBlank(data[field]))
    .map((field) => ({ field, messageId: 'missing', data: { field } }) as const);
}
