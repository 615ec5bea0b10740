import { defineRule } from '@lorelint/core';

export const maxHeadingDepth = defineRule({
  meta: {
    description: 'Limit how deeply headings nest',
    messages: {
      tooDeep:
        'This heading is at level {{depth}}, deeper than {{max}}. Flatten the section, or give it a page of its own.',
    },
    options: {
      max: { description: 'The deepest level allowed.', type: 'integer', minimum: 1, maximum: 6, default: 3 },
    },
  },
  create({ document, options: { max }, report }) {
    for (const { depth, range, text } of document.headings) {
      if (depth > max) report({ range, subject: text, messageId: 'tooDeep', data: { depth, max } });
    }
  },
});
