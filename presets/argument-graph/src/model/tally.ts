/**
 * Counts strings without keeping them. Strings that share a slot are counted together, so a count may be too high but
 * is never too low.
 */
export function createTally(slots: number) {
  const counts = new Uint32Array(Math.max(Math.ceil(slots), 1));
  const slotOf = (text: string) => {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 65_599) + text.charCodeAt(at)) | 0;
    return (hash >>> 0) % counts.length;
  };
  return {
    add(text: string): void {
      const slot = slotOf(text);
      counts[slot] = (counts[slot] ?? 0) + 1;
    },
    atMost: (text: string): number => counts[slotOf(text)] ?? 0,
  };
}
