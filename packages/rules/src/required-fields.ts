import { defineRule } from '@lorelint/core';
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
    if (frontmatter.status === 'broken' || fields.length === 0) return;
    if (frontmatter.status === 'absent')
      return report({ messageId: 'noFrontmatter', data: { fields: fields.join(', ') } });
    for (const field of fields) {
      const isSet = Object.hasOwn(frontmatter.data, field) && !isBlank(frontmatter.data[field]);
      if (!isSet) report({ field, messageId: 'missing', data: { field } });
    }
  },
});
