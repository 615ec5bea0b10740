import { defineKbRule } from '@lorelint/core';

export const kbExists = defineKbRule({
  meta: {
    description: 'Require a knowledge base that holds `arguments/`',
    messages: {
      missing: 'No folder "kb" that holds "arguments/" was found. Build one, or give the preset its "root".',
    },
  },
  check({ kb, report }) {
    if (!kb.exists) report({ file: kb.root, messageId: 'missing' });
  },
});
