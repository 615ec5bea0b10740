import { defineKbRule, type BaseContext } from '@lorelint/core';

export const kbExists = defineKbRule({
  meta: {
    description: 'Require the knowledge folder',
    messages: { missing: 'There is no folder {{root}}/. Create it, or set "root" to where the knowledge is.' },
  },
  check({ kb: { exists, root }, report }) {
    if (!exists) report({ file: root, messageId: 'missing', data: { root } });
  },
});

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
