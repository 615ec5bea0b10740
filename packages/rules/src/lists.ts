/** `a, b, c and 4 more`, for a message that must stay short however many there are. */
export function listSome(items: readonly string[], total = items.length, most = 3): string {
  const shown = items.slice(0, most).join(', ');
  return total > most ? `${shown} and ${total - most} more` : shown;
}
