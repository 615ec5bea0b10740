import type { Document, DocumentSummary, Syntax } from './document.ts';
import { extract } from './extract.ts';
import { findBlock, prepareBlock } from './frontmatter/block.ts';
import { frontmatterLinks } from './frontmatter/links.ts';
import { readFrontmatter } from './frontmatter/read.ts';
import { checkLimits, hasLongLine, tooDeep, Unreadable } from './limits.ts';
import { lineStarts } from './lines.ts';
import { normalize } from './normalize.ts';
import type { Parser } from './parsers/parser.ts';
import { respell } from './respell.ts';

export interface ParseOptions {
  readonly path: string;
  readonly parser: Parser;
  readonly syntax?: Syntax;
  /** The text's line starts, if the caller has them already. */
  readonly starts?: readonly number[];
}

const NO_SYNTAX: Syntax = {};

/** Parses text that has no byte order mark. It never throws: what cannot be parsed gives an `Unreadable`. */
export function parseDocument(text: string, options: ParseOptions): Document | Unreadable {
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    if (error instanceof RangeError) return tooDeep();
    return new Unreadable(`The ${options.parser.name} parser failed: ${String(error)}`);
  }
}

function parse(text: string, { path, parser, syntax = NO_SYNTAX, starts = lineStarts(text) }: ParseOptions): Document {
  const longLines = hasLongLine(text, starts);
  checkLimits(text, longLines);
  const block = findBlock(text);
  const { frontmatter, comments } = readFrontmatter(text, path, block);

  const respelled = respell(
    withoutInvalidUnits(block ? prepareBlock(text, block) : text),
    block?.range[1] ?? 0,
    syntax,
    longLines,
  );
  const tree = parser.parse(respelled.text, syntax);
  normalize(tree, { text, starts, respelled, syntax });

  const { links, headings, htmlIds, blockIds, comments: bodyComments } = extract(tree, text, syntax);
  return {
    path,
    text,
    tree,
    frontmatter,
    headings,
    htmlIds,
    blockIds,
    links: frontmatterLinks(frontmatter, text, syntax).concat(links),
    comments: comments.concat(bodyComments),
    lineCount: starts.at(-1) === text.length ? starts.length - 1 : starts.length,
  };
}

/** NUL and lone surrogates, which the parsers treat differently. */
const withoutInvalidUnits = (text: string) =>
  (text.includes('\0') ? text.replaceAll('\0', '\uFFFD') : text).toWellFormed();

export function summarize({
  path,
  frontmatter,
  links,
  headings,
  htmlIds,
  blockIds,
  lineCount,
}: Document): DocumentSummary {
  return { path, frontmatter, links, headings, htmlIds, blockIds, lineCount };
}

export function unreadableSummary(path: string): DocumentSummary {
  const frontmatter = { status: 'broken', data: {}, fields: [] } as const;
  return { path, unreadable: true, frontmatter, links: [], headings: [], htmlIds: [], blockIds: [], lineCount: 0 };
}
