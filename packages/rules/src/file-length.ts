import { defineRule } from '@lorelint/core';

export const fileLength = defineRule({
  meta: {
    description: 'Limit the number of lines in a document',
    messages: {
      tooShort: 'The file has {{lines}} lines, fewer than {{min}}. Add to it, or merge it into a related page.',
      tooLong: 'The file has {{lines}} lines, more than {{max}}. Split it up.',
    },
    options: {
      min: { description: 'The fewest lines allowed.', type: 'integer', minimum: 0, default: 0 },
      max: {
        description: 'The most lines allowed; `null` for no limit.',
        type: ['integer', 'null'],
        minimum: 0,
        default: 500,
      },
    },
  },
  create({ document: { lineCount: lines }, options: { min, max }, report }) {
    if (lines < min) report({ messageId: 'tooShort', data: { lines, min } });
    if (max !== null && lines > max) report({ messageId: 'tooLong', data: { lines, max } });
  },
});
