import { paths, rangeOf, textOf, type Document, type Range } from '@lorelint/core';
import type { RootContent } from 'mdast';
import { classify, type Block, type Classification } from './classify.ts';
import type { KindMarkers } from './markers.ts';

/** Neighbouring blocks of one kind under one heading. */
export interface Passage extends Classification {
  readonly section: string;
  readonly line: number;
  /** Blank lines are not counted. */
  readonly lines: number;
  readonly range: Range;
}

const FORMS: Partial<Record<RootContent['type'], Block['form']>> = { list: 'list', table: 'table', code: 'code' };

/** Classes all of a document but its front matter. The index is left out, as it is navigation by design. */
export function passagesOf({ path, text, tree }: Document, markers: KindMarkers): Passage[] {
  if (paths.basename(path).toLowerCase() === '00-index.md') return [];
  const passages: Passage[] = [];
  let section = '';
  for (const node of tree.children) {
    if (node.type === 'yaml' || node.type === 'toml') continue;
    if (node.type === 'heading') section = textOf(node);
    const range = rangeOf(node);
    const lines = filledLines(text.slice(...range));
    const isComment = node.type === 'html' && node.value.startsWith('<!--');
    const found: Classification =
      node.type === 'heading' || isComment
        ? { kind: 'other' }
        : classify(
            {
              form: FORMS[node.type] ?? 'prose',
              lines: node.type === 'code' ? filledLines(node.value) : lines,
              language: node.type === 'code' ? (node.lang ?? '').toLowerCase() : '',
              section,
            },
            markers,
          );

    const last = passages.at(-1);
    if (last?.kind === found.kind && node.type !== 'heading')
      passages[passages.length - 1] = { ...last, lines: last.lines + lines.length, range: [last.range[0], range[1]] };
    else passages.push({ ...found, section, line: node.position?.start.line ?? 1, lines: lines.length, range });
  }
  return passages;
}

const filledLines = (text: string) => text.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
