import { isTemplate, paths } from '@lorelint/core';

/**
 * A template, or a page that people and tools open by name. In lower case, all of those names but a README's are
 * ordinary subjects for a page.
 */
export function needsNoLink(path: string): boolean {
  const name = paths.stem(path);
  return /^readme(?:\.|$)/i.test(name) || ['CLAUDE', 'AGENTS', 'SKILL'].includes(name) || isTemplate(path);
}

/** The usual names of pages that list all the others. */
export const OVERVIEWS = ['index', '_index', 'log'] as const;

/** Whether a page has one of the names, less its extension and in any letter case. */
export const isNamed = (path: string, names: readonly string[]) =>
  paths.isMarkdown(path) && names.some((name) => name.toLowerCase() === paths.stem(path).toLowerCase());
