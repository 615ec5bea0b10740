import { engagementOf } from '../model/engagement.ts';
import { at } from './evidence.ts';
import { defineGraphRule } from './graph-rule.ts';

export const engagementAsymmetry = defineGraphRule({
  meta: {
    description: 'Review positions that sidestep other arguments more often than they address them',
    question: 'Does {{position}} really avoid the central questions, or are its addresses edges just not recorded?',
    messages: {
      sidesteps:
        '{{position}} sidesteps more than it addresses: {{sidesteps}} to {{addresses}}, counting tangential-to, scope-mismatch-with and layer-shift-from edges.',
    },
  },
  check(graph, { report }) {
    for (const { position, addresses, sidesteps, byQuestion } of engagementOf(graph)) {
      const [first] = sidesteps;
      if (!first || sidesteps.length <= addresses.length) continue;
      report({
        file: first.file,
        subject: position,
        messageId: 'sidesteps',
        data: { position, addresses: addresses.length, sidesteps: sidesteps.length },
        evidence: [
          ...byQuestion.map((own) =>
            at(own.question, `addresses ${own.addresses.length}, sidesteps ${own.sidesteps.length}`),
          ),
          ...[...sidesteps, ...addresses].map((edge) => at(edge, edge.from?.summary)),
        ],
      });
    }
  },
});
