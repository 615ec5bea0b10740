import { defineRule } from '@lorelint/core';

export const nearMaxLines = defineRule({
  meta: {
    description: 'Point out a `SKILL.md` that is close to the line limit',
    messages: { near: 'The skill has {{lines}} of the {{max}} lines allowed. Consider moving detail to references/.' },
    options: {
      above: { description: 'The most lines that pass without remark.', type: 'integer', minimum: 0, default: 400 },
      max: {
        description: 'The limit. A longer file is left to `max-lines`.',
        type: 'integer',
        minimum: 0,
        default: 499,
      },
    },
  },
  create({ document: { lineCount: lines }, options: { above, max }, report }) {
    if (lines > above && lines <= max) report({ messageId: 'near', data: { lines, max } });
  },
});
