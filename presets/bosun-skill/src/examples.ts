import { defineRule, type Visitor } from '@lorelint/core';

/** Calls back at the end of a document, with whether it had a code block. */
function afterCode(finish: (hasCode: boolean) => void): Visitor {
  let hasCode = false;
  return {
    code() {
      hasCode = true;
    },
    'root:exit': () => finish(hasCode),
  };
}

export const codeExamples = defineRule({
  meta: {
    description: 'Require a code example',
    messages: { missing: 'The skill has no code block. Add an example that shows it at work.' },
  },
  create: ({ report }) =>
    afterCode((hasCode) => {
      if (!hasCode) report({ messageId: 'missing' });
    }),
});

export const goodBadExamples = defineRule({
  meta: {
    description: 'Require examples to be marked as good and bad',
    messages: { missing: 'The examples do not contrast good with bad. Mark one with ✅ and one with ❌.' },
  },
  create: ({ document: { text, frontmatter }, report }) =>
    afterCode((hasCode) => {
      const body = text.slice(frontmatter.range?.[1]);
      if (hasCode && !(/[✅✓✔]/u.test(body) && /[❌✗✘✖]/u.test(body))) report({ messageId: 'missing' });
    }),
});
