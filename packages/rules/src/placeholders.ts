import { isTemplate } from '@lorelint/core';

/** Whether a front matter value of the file at `path` only stands in for one, as `{{date}}` does in a template. */
export function isPlaceholder(value: unknown, path: string): boolean {
  return typeof value === 'string' && /\{\{|<%/.test(value) && isTemplate(path);
}
