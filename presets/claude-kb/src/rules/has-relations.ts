import { defineKbRule, type DocumentSummary, type Suggestion } from '@lorelint/core';
import type { Base } from '../content.ts';
import { placeOf, RELATIONS, textField } from '../entry.ts';
import { suggestRelations } from '../suggest-relations.ts';

/** Naming similar entries means reading them all. In a larger base, that waits until the suggestion is asked for. */
const MOST_ENTRIES_FOR_A_HINT = 1000;

export const hasRelations = defineKbRule({
  meta: {
    description: 'Require at least one relation, except in memory anchors',
    fix: 'suggestion',
    messages: { none: 'The entry has no relation. {{hint}}' },
  },
  perDocument: true,
  check(context) {
    const { documents, kb, report } = context;
    for (const entry of documents) {
      if (!isEmptyList(entry.frontmatter.data[RELATIONS])) continue;
      if ([textField(entry, 'type'), placeOf(entry, kb).folder].includes('memory_anchors')) continue;
      const similar = kb.documents.length > MOST_ENTRIES_FOR_A_HINT ? undefined : suggestRelations(context, entry);
      const names = similar?.join(', ');
      report({
        file: entry.path,
        field: RELATIONS,
        messageId: 'none',
        data: { hint: names ? `Its content is closest to ${names}.` : 'Add the slug of a related entry.' },
        suggestions: names === '' ? [] : [relate(context, entry, names)],
      });
    }
  },
});

/** `[]`, or a verb with nothing after it: `- relates_to: []`. */
const isEmptyList = (value: unknown) => Array.isArray(value) && value.every(holdsNothing);

const holdsNothing = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.values(value).every(holdsNothing);

const relate = (base: Base, entry: DocumentSummary, names = 'the most similar entries'): Suggestion => ({
  description: `Relate it to ${names}`,
  changes(fixer) {
    const relations = suggestRelations(base, entry);
    return relations.length === 0 ? [] : fixer.appendToField(RELATIONS, relations);
  },
});
