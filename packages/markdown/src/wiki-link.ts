import type { Link } from './document.ts';

/** Splits a destination at its first `#`. */
export function splitFragment(destination: string): Pick<Link, 'target' | 'fragment'> {
  const hash = destination.indexOf('#');
  return hash < 0
    ? { target: destination }
    : { target: destination.slice(0, hash), fragment: destination.slice(hash + 1) };
}

export interface WikiParts extends Pick<Link, 'target' | 'fragment' | 'label'> {
  /** Where the target and the fragment stand in the text that was read. */
  readonly start: number;
  readonly end: number;
}

/** Reads the text between a wiki link's brackets. The `|` may have a backslash, as a table demands. */
export function readWikiLink(inner: string): WikiParts {
  const pipe = inner.indexOf('|');
  const written = pipe < 0 ? inner : inner.slice(0, inner[pipe - 1] === '\\' ? pipe - 1 : pipe);
  const destination = written.trim();
  const start = written.length - written.trimStart().length;
  const { target, fragment } = splitFragment(destination);
  return {
    target: target.trimEnd(),
    ...(fragment !== undefined && { fragment: fragment.trimStart() }),
    ...(pipe >= 0 && { label: inner.slice(pipe + 1).trim() }),
    start,
    end: start + destination.length,
  };
}
