import type { Document, Heading, Range } from '@lorelint/core';

export interface Section {
  readonly heading: Heading;
  /** From the end of the heading to the next heading that is no deeper, so it includes sub-sections. */
  readonly body: Range;
}

export function sectionsOf({ headings, text }: Pick<Document, 'headings' | 'text'>): Section[] {
  /** Where the next heading of each depth or less starts. */
  const ends = Array<number>(7).fill(text.length);
  return headings
    .toReversed()
    .map((heading): Section => {
      const body = [heading.range[1], ends[heading.depth] ?? text.length] as const;
      ends.fill(heading.range[0], heading.depth);
      return { heading, body };
    })
    .reverse();
}
