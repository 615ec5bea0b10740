import type { Range } from '../document.ts';

/** Where the front matter is, or was meant to be. */
export interface Block {
  readonly format: 'yaml' | 'toml';
  readonly range: Range;
  /** The lines between the fences, with the last one's line break. */
  readonly content: Range;
  readonly fault?: 'unclosed' | 'misplaced';
}

const OPENING = /^(\s*)(---|\+\+\+)[ \t]*(?:\r\n?|\n)/;
const CLOSING = { yaml: /(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?![^\r\n])/g, toml: /(?<=[\r\n])\+\+\+[ \t]*(?![^\r\n])/g };
const FIRST_FIELD = { yaml: /(?:#.*[\r\n]+)*[\p{L}\p{N}_"'-]+:(?!\S)/uy, toml: /(?:#.*[\r\n]+)*[\w"'.-]+ *=/y };
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*(?:[\r\n]|$)|$/g;

/** A fence that is out of place or has no partner counts only when a field follows: else it is a thematic break. */
export function findBlock(text: string): Block | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const [{ length: from }, { length: start } = '', fence] = opening;
  const format = fence === '---' ? 'yaml' : 'toml';
  const closing = execAt(CLOSING[format], text, from);
  const hasField = () => execAt(FIRST_FIELD[format], text, from) !== null;

  if (closing) {
    const block: Block = { format, range: [start, closing.index + closing[0].length], content: [from, closing.index] };
    if (start === 0) return block;
    return hasField() ? { ...block, fault: 'misplaced' } : undefined;
  }
  if (!hasField()) return undefined;
  const end = execAt(BLANK_LINE, text, from)?.index ?? text.length;
  return { format, range: [start, end], content: [from, end], fault: 'unclosed' };
}

/** The text, with its block respelled at the same length so that both parsers read it alike. */
export function prepareBlock(text: string, { format, range, content, fault }: Block): string {
  if (fault) return text.slice(0, range[1]).replace(/[^\r\n]/g, ' ') + text.slice(range[1]);
  const fence = format === 'yaml' ? '---' : '+++';
  const opening = text.slice(0, content[0]);
  if (!opening.includes('\t') && text.slice(content[1], range[1]) === fence) return text;
  return (
    opening.replaceAll('\t', ' ') + text.slice(...content) + fence.padEnd(range[1] - content[1]) + text.slice(range[1])
  );
}

function execAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
