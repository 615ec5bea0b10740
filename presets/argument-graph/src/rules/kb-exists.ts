import { defineKbRule } from '@lorelint/core';
import { hasGraph } from './graph-rule.ts';

export const kbExists = defineKbRule({
  meta: {
    description: 'Require a knowledge base that holds `arguments/`',
    messages: {
      missing: 'No folder "kb" that holds "arguments/" was found. Build one, or give the preset its "root".',
    },
  },
  check(context) {
    if (!hasGraph(context)) context.report({ file: context.kb.root, messageId: 'missing' });
  },
});
