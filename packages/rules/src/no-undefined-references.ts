import { defineRule, didYouMean, rangeOf, type Document } from '@lorelint/core';
import type { Heading, Nodes, Paragraph, TableCell } from 'mdast';

/**
 * `[text][label]` or `[label][]`, but not after a name or a bracket, as in `a[0][1]`. Underscores alone are emphasis,
 * and in scripts with no letter case, such as Chinese, a link may well touch the word before it.
 */
const REFERENCE = /(?=!?\[)(?<![\p{Cased}\d\])\\]_*)!?\[([^[\]]{0,999})(?<!\\)\]\[([^[\]]{0,999})(?<!\\)\](?![[(])/gu;

export const noUndefinedReferences = defineRule({
  meta: {
    description: 'Disallow reference links that have no definition',
    messages: { undefined: 'No definition for the reference "{{label}}".{{hint}}' },
  },
  create({ document, report }) {
    if (!document.text.includes('][')) return;
    const defined = document.links.flatMap(({ kind, label }) => (kind === 'definition' && label ? label : []));

    const check = (node: Paragraph | Heading | TableCell) => {
      const [start, end] = rangeOf(node);
      if (!document.text.slice(start, end).includes('][')) return;
      for (const { index, 0: whole, 1: text = '', 2: name = '' } of prose(node, document.text).matchAll(REFERENCE)) {
        const range = [start + index, start + index + whole.length] as const;
        const labelEnd = name === '' ? range[1] - 3 : range[1] - 1;
        const label = document.text
          .slice(labelEnd - (name || text).length, labelEnd)
          .replace(/\s+/g, ' ')
          .trim();
        if (isNoReference(text, label) || isCommentedOut(range[0], document)) continue;
        report({ range, messageId: 'undefined', subject: label, data: { label, hint: didYouMean(label, defined) } });
      }
    };
    return { paragraph: check, heading: check, tableCell: check };
  },
});

/** Citations (`[1][2]`), footnotes, check boxes and character classes look the same. */
function isNoReference(text: string, label: string): boolean {
  const isMark = (part: string) => /^(?:\d+|\^.*|(?:\w-\w)+|[ xX]?)$/.test(part);
  return label === '' || label.startsWith('^') || (isMark(text) && isMark(label));
}

const isCommentedOut = (offset: number, { comments }: Document) =>
  comments.some(({ range }) => range[0] <= offset && offset < range[1]);

/** A block's source, with code, math, HTML and real links struck out. */
function prose(block: Nodes, text: string): string {
  const [start, end] = rangeOf(block);
  let result = '';
  const copy = (node: Nodes): void => {
    if (node.type === 'text' || node.type === 'break') return;
    if (node === block || node.type === 'emphasis' || node.type === 'strong' || node.type === 'delete') {
      if ('children' in node) node.children.forEach(copy);
      return;
    }
    const [from, to] = rangeOf(node);
    result += text.slice(start + result.length, from) + 'x'.repeat(to - from);
  };
  copy(block);
  return result + text.slice(start + result.length, end);
}
