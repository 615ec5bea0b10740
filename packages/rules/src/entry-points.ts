import { isTemplate, paths } from '@lorelint/core';

/**
 * A template, or a page that people and tools open by name. In lower case, all of those names but a README's are
 * ordinary subjects for a page.
 */
export function needsNoLink(path: string): boolean {
  const name = paths.stem(path);
  return /^readme(?:\.|$)/i.test(name) || ['CLAUDE', 'AGENTS', 'SKILL'].includes(name) || isTemplate(path);
}
