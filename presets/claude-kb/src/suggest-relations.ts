import type { DocumentSummary } from '@lorelint/core';
import { indexOf, termsOf, type Base } from './content.ts';

const MOST = 3;

/** Below this cosine, two entries share a stray word and not a topic. */
const LEAST_SCORE = 0.1;

/** `[[slug]]` for each of the entries whose content is most like this one's, best first. */
export function suggestRelations(base: Base, entry: DocumentSummary): string[] {
  const others = indexOf(base)
    .similar(termsOf(base, entry), MOST + 1)
    .filter(({ id }) => id.path !== entry.path);
  const least = Math.max(LEAST_SCORE, (others[0]?.score ?? 0) / 2);
  return others
    .filter(({ score }) => score >= least)
    .flatMap(({ id }) => base.kb.spell(id.path, entry, { kind: 'wiki', target: 'slug' }) ?? [])
    .slice(0, MOST)
    .map((target) => `[[${target}]]`);
}
