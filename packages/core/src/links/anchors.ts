import type { DocumentSummary, Heading } from '@lorelint/markdown';
import GithubSlugger from 'github-slugger';
import { remember } from '../collections.ts';
import { foldedName } from '../host/file-tree.ts';

/** Builds a look-up table once for each document. Where names repeat, the first holder keeps the name. */
export function anchorTable<T>(entries: (document: DocumentSummary) => Iterable<readonly [string, T]>) {
  const tables = new WeakMap<DocumentSummary, Map<string, T>>();
  return (document: DocumentSummary, name: string): T | undefined =>
    remember(tables, document, () => {
      const table = new Map<string, T>();
      for (const [key, value] of entries(document)) remember(table, foldedName(key), () => value);
      return table;
    }).get(foldedName(name));
}

/** Each heading's GitHub slug, with `-1` and so on for repeats. */
export function slugsOf({ headings }: DocumentSummary): [string, Heading][] {
  const slugger = new GithubSlugger();
  return headings.map((heading) => [slugger.slug(heading.text.replaceAll('\n', '')), heading]);
}

export const headingBySlug = anchorTable(slugsOf);

const htmlIds = anchorTable(({ htmlIds }) => htmlIds.map((id) => [id, true] as const));
const blockIds = anchorTable(({ blockIds }) => blockIds.map((id) => [`^${id}`, true] as const));

export const hasHtmlId = (document: DocumentSummary, id: string) => htmlIds(document, id) ?? false;

/** `fragment` starts with its caret. */
export const hasBlock = (document: DocumentSummary, fragment: string) => blockIds(document, fragment) ?? false;
