import { rangeOf, textOf, type Document, type Range } from '@lorelint/core';
import type { List, Nodes, Paragraph, Table } from 'mdast';

/** One page's place in an index: a list item, a table row or a line. */
export interface Entry {
  readonly range: Range;
  /** Its first link, as a position in the document's `links`. */
  readonly link: number;
  /** In a table, the column of that link. */
  readonly column?: number;
}

/** Entries that stand together. Only a table can have none. */
export interface Listing {
  readonly kind: 'list' | 'table' | 'lines';
  readonly range: Range;
  readonly entries: readonly Entry[];
  readonly columns?: number;
}

export interface IndexSection {
  readonly heading: string;
  readonly listings: Listing[];
  /** Where its last block ends, sub-sections aside. */
  end: number;
  /** HTML swallows the lines after it, up to a blank one. */
  endsInHtml: boolean;
}

/** Where an index lists its pages, as JSON. The first section is what stands before any heading. */
export function outlineOf({ tree, links, text }: Document): IndexSection[] {
  const linkAt = new Map(links.map(({ range }, index) => [range[0], index]));
  const firstLink = (node: Nodes | undefined): number | undefined => {
    if (node?.type === 'link' || (node?.type === 'wikiLink' && !node.embed)) return linkAt.get(rangeOf(node)[0]);
    if (!node || !('children' in node)) return undefined;
    return node.children.map(firstLink).find((link) => link !== undefined);
  };

  const fromList = (list: List): Listing[] => {
    const entries: Entry[] = [];
    // What is nested under an entry belongs to that page. What is nested under a label is a listing.
    const nested = list.children.flatMap((item) => {
      const link = item.children[0]?.type === 'paragraph' ? firstLink(item.children[0]) : undefined;
      if (link === undefined) return item.children.filter(({ type }) => type === 'list').flatMap(listingsIn);
      entries.push({ range: rangeOf(item), link });
      return [];
    });
    return entries.length > 0 ? [{ kind: 'list', range: rangeOf(list), entries }, ...nested] : nested;
  };

  const fromTable = (table: Table): Listing[] => {
    const [head, ...rows] = table.children;
    const entries = rows.flatMap((row): Entry[] => {
      const column = row.children.findIndex((cell) => firstLink(cell) !== undefined);
      const link = firstLink(row.children[column]);
      return link === undefined ? [] : [{ range: rangeOf(row), link, column }];
    });
    if (rows.length > 0 && entries.length === 0) return [];
    return [{ kind: 'table', range: rangeOf(table), entries, columns: head?.children.length ?? 1 }];
  };

  /** A paragraph is a listing if each of its lines is a link, and at most a remark on it. */
  const fromParagraph = (paragraph: Paragraph): Listing[] => {
    const range = rangeOf(paragraph);
    const entries: Entry[] = [];
    for (const { 0: line, index } of text.slice(...range).matchAll(/[^\r\n]+/g)) {
      const [start, end] = [range[0] + index, range[0] + index + line.length];
      const link = linkAt.get(start + line.search(/[[\p{L}\p{N}]/u));
      if (link === undefined || !/^[*_]*\s*(?:$|[-–—:])/.test(text.slice(links[link]?.range[1], end))) return [];
      entries.push({ range: [start, end], link });
    }
    return [{ kind: 'lines', range, entries }];
  };

  const listingsIn = (node: Nodes): Listing[] => {
    if (node.type === 'list') return fromList(node);
    if (node.type === 'table') return fromTable(node);
    if (node.type === 'paragraph') return fromParagraph(node);
    return node.type === 'blockquote' ? node.children.flatMap(listingsIn) : [];
  };

  let section: IndexSection = { heading: '', listings: [], end: 0, endsInHtml: false };
  const sections = [section];
  for (const node of tree.children) {
    if (node.type === 'heading') sections.push((section = { ...section, heading: textOf(node), listings: [] }));
    // A horizontal line closes a section, so nothing goes below it.
    if (node.type === 'thematicBreak') continue;
    for (const listing of listingsIn(node)) section.listings.push(listing);
    section.end = rangeOf(node)[1];
    section.endsInHtml = node.type === 'html';
  }
  return sections;
}
