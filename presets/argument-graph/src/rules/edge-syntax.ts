import { didYouMean } from '@lorelint/core';
import { EDGE_TYPES } from '../format/vocabulary.ts';
import { defineGraphRule } from './graph-rule.ts';

export const edgeSyntax = defineGraphRule({
  meta: {
    description: 'Require a known type and a target on each line of `edges.md`',
    messages: {
      noType: 'This edge has no type. Write "{{from}} <type> <target>".',
      unknownType: '"{{type}}" is no type of edge.{{hint}}',
      noTarget: 'This edge has no target. Write it after "{{type}}", before any comment.',
    },
  },
  check({ edges }, { report }) {
    for (const { file, range, type: known, written } of edges) {
      const { from, type, to } = written;
      const subject = [from, type, to].flatMap((word) => word?.text ?? []).join(' ');
      if (!type) {
        report({ file, range, subject, messageId: 'noType', data: { from: from.text } });
      } else if (!known) {
        const hint = didYouMean(type.text, EDGE_TYPES) || ` Use one of ${EDGE_TYPES.join(', ')}.`;
        report({ file, range: type.range, subject, messageId: 'unknownType', data: { type: type.text, hint } });
      } else if (!to) {
        report({ file, range, subject, messageId: 'noTarget', data: { type: type.text } });
      }
    }
  },
});
