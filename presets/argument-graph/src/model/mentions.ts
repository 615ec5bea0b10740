import type { EvidencePlace } from '@lorelint/core';
import { countTerms, wordsOf } from '@lorelint/rules';
import { withoutCitations } from '../format/citations.ts';
import { oneLine } from '../format/text.ts';
import { nameKey } from './nodes.ts';
import type { Graph } from './types.ts';

type FilePlace = EvidencePlace & { readonly file: string };

/** A name or a phrase in an argument or a source. A `name` is written with capitals, and a `phrase` is not. */
export interface Mention {
  readonly kind: 'author' | 'organization' | 'name' | 'phrase';
  readonly text: string;
  readonly key: string;
  readonly place: FilePlace;
}

const ORGANIZATION =
  /\b(?:Academy|Administration|Agency|Alliance|Association|Authority|Board|Bureau|Cent(?:er|re)s?|Coalition|Collaboration|College|Commission|Committee|Council|Department|Federation|Force|Foundation|Group|Institutes?|Laboratory|League|Ministry|Office|Organi[sz]ation|Society|Trust|Union|University)\b/;
const ACRONYM = /^\p{Lu}{3,8}$/u;
const COMMON_ACRONYMS = new Set(['DOI', 'EUR', 'GBP', 'NOT', 'PDF', 'RCT', 'TBD', 'TODO', 'URL', 'USA', 'USD']);

const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{M}-]{0,40}`;
const NAME = new RegExp(
  String.raw`(?<![\p{L}\p{N}-])(?!(?:The|An?|In|On|By|For|Per|This|That|Both) )${CAPITALISED}(?: (?:of |for )?${CAPITALISED}){1,7}`,
  'gu',
);

const mention = (kind: Mention['kind'], text: string, place: FilePlace): Mention => ({
  kind: kind !== 'phrase' && (ORGANIZATION.test(text) || ACRONYM.test(text)) ? 'organization' : kind,
  text,
  key: nameKey(text),
  place,
});

/** Who wrote each source, and who asserts each argument. */
export function creditsIn({ arguments: args, sources }: Graph): Mention[] {
  return [
    ...sources.flatMap(({ file, authors, type, publisher, title }) => [
      ...authors.map((author) => mention('author', author, { file, field: 'authors', note: `wrote "${title}"` })),
      ...(type === 'institutional' && publisher
        ? [mention('organization', publisher, { file, field: 'journal_or_source', note: `published "${title}"` })]
        : []),
    ]),
    ...args
      .map(({ file, asserter }) => mention('name', asserter, { file, field: 'asserter' }))
      .filter(({ kind }) => kind === 'organization'),
  ];
}

/** The texts that say what each argument and source is about. */
export function subjectsIn({ arguments: args, sources }: Graph): { text: string; place: FilePlace }[] {
  return [
    ...args.flatMap(({ file, summary, claims }) => [
      { text: summary, place: { file, field: 'summary' } },
      ...claims.map(({ text, range }) => ({ text, place: { file, range } })),
    ]),
    ...sources.flatMap(({ file, title, keyFinding }) => [
      { text: title, place: { file, field: 'title' } },
      { text: keyFinding, place: { file, field: 'key_finding' } },
    ]),
  ].map(({ text, place }) => ({ text: oneLine(withoutCitations(text, '.')), place }));
}

export function namesIn(text: string, place: FilePlace): Mention[] {
  const acronyms = (text.match(/\p{L}+/gu) ?? []).filter((word) => ACRONYM.test(word) && !COMMON_ACRONYMS.has(word));
  return [...(text.match(NAME) ?? []), ...acronyms].map((name) => mention('name', name, place));
}

/** Each run of two or three words that has no stop word, name or punctuation in it. */
export function phrasesIn(text: string, place: FilePlace): Mention[] {
  const terms = new Set(countTerms(text, Infinity).map(([term]) => term));
  const isTerm = (word: string) => wordsOf(word).some((part) => terms.has(part));
  return text
    .replace(NAME, '.')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N} -]/u)
    .flatMap((clause) => {
      const words = clause.split(' ').map((word) => (isTerm(word) ? word : ''));
      return words.flatMap((_, index) =>
        [2, 3].flatMap((length) => {
          const run = words.slice(index, index + length);
          return run.length === length && run.every(Boolean) ? mention('phrase', run.join(' '), place) : [];
        }),
      );
    });
}
