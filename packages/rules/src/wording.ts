/** `a, b, c and 4 more`, for a message that must stay short however many there are. */
export function listSome(items: readonly string[], total = items.length, most = 3): string {
  const shown = items.slice(0, most).join(', ');
  return total > most ? `${shown} and ${total - most} more` : shown;
}

/** `1 page`, `2 pages`. */
export const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** The lines of a Markdown table, for a report. */
export function markdownTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const line = (cells: readonly (string | number)[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `|${head.map((name) => '-'.repeat(name.length + 2)).join('|')}|`, ...rows.map(line)];
}
