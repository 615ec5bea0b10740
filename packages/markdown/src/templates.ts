/** `{{date}}`, or Templater's `<% tp.date.now() %>`. */
export const PLACEHOLDER = /\{\{[^{}\r\n]*\}\}|<%[^%\r\n]{0,500}%>/;

/** Whether a file is in a templates folder, however that is numbered or decorated: `_templates`, `90 Templates`. */
export function isTemplate(path: string): boolean {
  return /(?<![a-z])template[sr]?(?![a-z])[^/]*\//i.test(path);
}
