import { defineKbRule, groupBy } from '@lorelint/core';
import { listSome } from './lists.ts';

export const uniqueField = defineKbRule({
  meta: {
    description: 'Disallow the same value of a front matter field in several documents',
    messages: { repeated: 'The {{field}} "{{value}}" is also used in {{others}}.' },
    options: {
      field: {
        description: 'The top-level field, or several. Each item of a list counts as a value.',
        anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
        default: 'id',
      },
      ignoreCase: {
        description: 'Whether values that differ only in case are the same.',
        type: 'boolean',
        default: false,
      },
    },
  },
  check({ documents, optionsFor, report }) {
    const uses = documents.flatMap((document) => {
      const { field: fields, ignoreCase } = optionsFor(document);
      return [fields].flat().flatMap((field) =>
        valuesOf(document.frontmatter.data[field]).map((value) => {
          const key = `${field}\0${(ignoreCase ? value.toLowerCase() : value).normalize('NFC')}`;
          return { file: document.path, field, value, key };
        }),
      );
    });
    for (const group of groupBy(uses, ({ key }) => key).values()) {
      const files = [...new Set(group.map(({ file }) => file))];
      if (files.length < 2) continue;
      for (const { file, field, value } of new Map(group.map((use) => [use.file, use])).values()) {
        const others = listSome(
          files.slice(0, 4).filter((other) => other !== file),
          files.length - 1,
        );
        report({ file, field, subject: value, messageId: 'repeated', data: { field, value, others } });
      }
    }
  },
});

function valuesOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items
    .flatMap((item) => (typeof item === 'string' || typeof item === 'number' ? String(item).trim() : []))
    .filter(Boolean);
}
