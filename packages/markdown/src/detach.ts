/**
 * A copy of a piece of text. In V8 a slice keeps the whole string that it was cut from alive, so without this each
 * summary would hold on to its document's text, and a large base would take twice the memory.
 */
export const detach = (piece: string) => (piece.length < 13 ? piece : ` ${piece}`.slice(1));
