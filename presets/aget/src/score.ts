import type { Staleness } from './shares.ts';

export const POINTS = { structure: 20, freshness: 60, frontmatter: 20 } as const;

/** The conformance score, from 0 to 100. What depends on ages is `null` where those cannot be told. */
export interface Score {
  readonly total: number | null;
  readonly structure: number;
  readonly freshness: number | null;
  readonly frontmatter: number;
}

interface Facts {
  readonly exists: boolean;
  readonly readme: boolean;
  readonly staleness: Staleness | undefined;
  readonly files: number;
  /** The files whose front matter has a fault. */
  readonly faulty: number;
}

/** Each part is rounded down, so only a base with no fault gets 100. */
export function scoreOf({ exists, readme, staleness, files, faulty }: Facts): Score {
  if (!exists) return { total: 0, structure: 0, freshness: 0, frontmatter: 0 };
  const structure = earned(POINTS.structure, readme ? 0 : 1, 2);
  const frontmatter = earned(POINTS.frontmatter, faulty, files);
  if (!staleness) return { total: null, structure, freshness: null, frontmatter };
  // A very stale file is in both counts, so it costs twice what a stale one does.
  const freshness = earned(POINTS.freshness, staleness.stale.count + staleness.veryStale.count, 2 * files);
  return { total: structure + freshness + frontmatter, structure, freshness, frontmatter };
}

const earned = (points: number, failed: number, checks: number) =>
  checks === 0 ? points : Math.floor((points * (checks - failed)) / checks);
