import { defineKbRule } from '@lorelint/core';

export const kbExists = defineKbRule({
  meta: {
    description: 'Require the knowledge folder',
    messages: { missing: 'There is no knowledge base here. Run /ecw-init to create it.' },
  },
  check({ kb, report }) {
    if (!kb.exists) report({ file: kb.root, messageId: 'missing' });
  },
});
