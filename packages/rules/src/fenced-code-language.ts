import { defineRule, rangeOf } from '@lorelint/core';

export const fencedCodeLanguage = defineRule({
  meta: {
    description: 'Require a language on fenced code',
    messages: { missing: 'This code block names no language. Write one after the fence, or "text".' },
  },
  create: ({ document, report }) => ({
    code(node) {
      const [start, end] = rangeOf(node);
      const fence = /^(?:`{3,}|~{3,})/.exec(document.text.slice(start, end))?.[0];
      if (!fence || node.lang) return;
      report({
        range: [start, start + fence.length],
        subject: /^.{0,80}/.exec(node.value)?.[0] ?? '',
        messageId: 'missing',
      });
    },
  }),
});
