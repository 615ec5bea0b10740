import { findMarker, type KindMarkers } from './markers.ts';

/** In the order in which they win a tie: what is worth keeping comes first, so that it is not put up for deletion. */
const KINDS = ['rules', 'state', 'navigation', 'callChains', 'config'] as const;

export type Kind = (typeof KINDS)[number] | 'other';

export interface Block {
  readonly form: 'prose' | 'list' | 'table' | 'code';
  /** As written, without blank lines and fences. */
  readonly lines: readonly string[];
  /** That of fenced code. */
  readonly language: string;
  /** The text of the heading above it. */
  readonly section: string;
}

export interface Classification {
  readonly kind: Kind;
  /** What decided it. */
  readonly sign?: string;
}

const OPTIONS = {
  rules: 'ruleMarkers',
  state: 'stateMarkers',
  navigation: 'navigationMarkers',
  callChains: 'callChainMarkers',
  config: 'configMarkers',
} as const;

const CONFIG_LANGUAGE = /^(?:ya?ml|properties|toml|ini|env|dotenv|conf)$/;
const PLAIN_LANGUAGE = /^(?:|text|txt|plain|plaintext|tree|pseudo|pseudocode|mermaid)$/;

/** The kind with signs on the most lines of a block, or else the kind that its heading announces. */
export function classify({ form, lines, language, section }: Block, markers: KindMarkers): Classification {
  const [first = ''] = lines;
  if (CONFIG_LANGUAGE.test(language)) return { kind: 'config', sign: `${language} code` };
  if (form === 'code' && /^\s*stateDiagram/.test(first)) return { kind: 'state', sign: 'state diagram' };
  if (form === 'code' && /^(?:\w+ )?enum \w/.test(first)) return { kind: 'config', sign: 'enum declaration' };

  // In a program, `->` is syntax and a marker is part of a name.
  const isProgram = !PLAIN_LANGUAGE.test(language);
  const marked = (text: string) =>
    KINDS.flatMap((kind): Classification | [] => {
      const marker = findMarker(text, markers[OPTIONS[kind]]);
      return marker === undefined ? [] : { kind, sign: `"${marker}"` };
    });

  const [column] = form === 'table' ? marked(first) : [];
  if (column) return { kind: column.kind, sign: `column ${column.sign}` };

  const signs = lines.flatMap((line, index) => {
    const shape = shapeOf(line, lines[index - 1] ?? '', isProgram);
    return [...(shape ? [shape] : []), ...(isProgram ? [] : marked(line).filter(({ kind }) => kind !== shape?.kind))];
  });
  const [best] = KINDS.map((kind) => signs.filter((sign) => sign.kind === kind))
    .filter((found) => found[0] && found.length >= (isLowValue(found[0].kind) ? lines.length / 3 : 1))
    .sort((a, b) => b.length - a.length);
  if (best?.[0]) return best[0];

  const [announced] = marked(section);
  const fits = announced && (form !== 'prose' || !isLowValue(announced.kind));
  return fits ? { kind: announced.kind, sign: `heading ${announced.sign}` } : { kind: 'other' };
}

/** What a reader could get from the source just as well. */
export const isLowValue = (kind: Kind) => kind === 'callChains' || kind === 'config';

const LONGEST_LINE = 1000;
const STEP = /^[\s>]*(?:\d+[.)、]|[-*+] |step \d|第.步)/i;
const LAYER = /[a-z\d](?:FacadeImpl|BizServiceImpl|Manager(?:Impl)?)\b/;
const TREE = /[├└]─|^\s*[|`]-- |^[\s*-]*`?[\w./-]+\/`?(?:\s|$)/;
/** `order.timeout: 30`, `MAX_RETRIES = 3`, or the same as a list item or a table row. */
const KEY_AND_VALUE =
  /^[\s>|*+-]*`?(?:[a-z][\w-]*(?:\.[a-z][\w-]*)+`?\s*(?:=|[:：|]\s*`?(?:\d|true\b|false\b))|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+`?\s*(?:[=(]|[:：|]\s*`?(?:\d|true\b|false\b))|[a-z]+(?:[_-][a-z\d]+)+`?\s*[=:：|]\s*`?(?:\d+\w{0,2}|true|false)`?\s*(?:\||$))/;

function shapeOf(whole: string, previous: string, isProgram: boolean): Classification | undefined {
  const line = whole.trim().slice(0, LONGEST_LINE);
  const arrow = arrowIn(line, previous, isProgram);
  if (arrow) return arrow;
  if (TREE.test(line) && !LAYER.test(line)) return { kind: 'navigation', sign: 'folder tree' };
  if (isProgram) return undefined;
  if (STEP.test(line) && LAYER.test(line)) return { kind: 'callChains', sign: 'steps through classes' };
  return KEY_AND_VALUE.test(line) ? { kind: 'config', sign: 'keys and values' } : undefined;
}

const STATE = /^[A-Z][A-Z\d_]+$/;
const IDENTIFIER = /^[A-Za-z_][\w.#:]*(?:\(\))?$/;
/** A call, a member, snake case, or the ending of a class. Capitals alone would take in `GitHub → GitLab`. */
const SURELY_CODE =
  /\(\)|^[A-Z]\w*[.#:]+[a-z]\w{2}|[a-z]_[a-z]|[a-z](?:Impl|Service|Manager|Facade|Controller|Repository|Mapper|Handler|Dao)$/;

function arrowIn(line: string, previous: string, isProgram: boolean): Classification | undefined {
  const sides = line.split(isProgram ? '→' : /→|-{1,2}>{1,2}/);
  for (let index = 1; index < sides.length; index++) {
    // A chain may go on with an arrow at the start of each line.
    const own = sides[index - 1] ?? '';
    const before = /[\p{L}\p{N}]/u.test(own) ? own : previous.slice(-LONGEST_LINE);
    const [left, right] = [wordsOf(before).at(-1), wordsOf(sides[index] ?? '')[0]];
    if (!left || !right || /^(?:def|fn|async def) /.test(line)) continue;
    const names = [left, right].map((word) => word.replaceAll('`', ''));
    if (names.every((name) => STATE.test(name))) return { kind: 'state', sign: 'arrows between states' };
    const isCode = (word: string) => SURELY_CODE.test(word) || /[a-z][A-Z]/.test(word) || word.includes('`');
    const isSure =
      names.some((name) => SURELY_CODE.test(name)) || [left, right].every((word) => /^`.*[a-z][A-Z]/.test(word));
    if (isSure && names.every((name) => IDENTIFIER.test(name)) && isCode(left) && isCode(right))
      return { kind: 'callChains', sign: 'arrows between identifiers' };
  }
  return undefined;
}

/** Arguments are dropped, and Chinese text is a word of its own. */
const wordsOf = (text: string): string[] =>
  text.replace(/(?<=\w)\([^()]*\)/g, '()').match(/`?\w+(?:[.#:]+\w+)*(?:\(\))?`?|\p{L}/gu) ?? [];
