import { defineKbRule, type BaseContext } from '@lorelint/core';

export const readme = defineKbRule({
  meta: {
    description: 'Require a README at the top of the knowledge folder',
    messages: { missing: 'This folder has no README.md. Add one that says what belongs here.' },
  },
  check(context) {
    const { kb, report } = context;
    if (kb.exists && !hasReadme(context)) report({ file: kb.root, messageId: 'missing' });
  },
});

export function hasReadme({ kb, files }: BaseContext): boolean {
  return files.list(kb.root).some(({ name, kind }) => kind === 'file' && name.toLowerCase() === 'readme.md');
}
