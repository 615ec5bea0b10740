import type { Comment, Field, FrontmatterProblem } from '../document.ts';

/** What a reader makes of the lines between the fences. */
export type Content =
  | { readonly data: Record<string, unknown>; readonly fields: Field[]; readonly comments: Comment[] }
  | { readonly problem: FrontmatterProblem; readonly comments: Comment[] };

/** Keeps values to what JSON can hold, so that a cached summary equals a fresh one. */
export function toJsonValue(value: unknown): unknown {
  if (typeof value !== 'number') return value;
  if (!Number.isFinite(value)) return String(value);
  return value === 0 ? 0 : value;
}
