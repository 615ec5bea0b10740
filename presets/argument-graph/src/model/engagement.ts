import { groupBy } from '@lorelint/core';
import type { EdgeType } from '../format/vocabulary.ts';
import type { Edge, Graph, Question } from './types.ts';

const SIDESTEPS = new Set<EdgeType | undefined>(['tangential-to', 'scope-mismatch-with', 'layer-shift-from']);

export interface Engagement {
  readonly addresses: readonly Edge[];
  readonly sidesteps: readonly Edge[];
}

export interface PositionEngagement extends Engagement {
  readonly position: string;
  readonly arguments: number;
  /** An edge counts for each question that names either of its ends. */
  readonly byQuestion: readonly (Engagement & { readonly question: Question })[];
}

const split = (edges: readonly Edge[]): Engagement => ({
  addresses: edges.filter(({ type }) => type === 'addresses'),
  sidesteps: edges.filter(({ type }) => SIDESTEPS.has(type)),
});

/** How the outgoing edges of each position meet other arguments, in order of position. */
export function engagementOf(graph: Graph): PositionEngagement[] {
  const positions = [...groupBy(graph.arguments, ({ position }) => position ?? '')].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  return positions
    .filter(([position]) => position)
    .map(([position, members]) => {
      const total = split(members.flatMap(({ outgoing }) => outgoing));
      const bearings = [...total.addresses, ...total.sidesteps].flatMap((edge) =>
        [...new Set([edge.from, edge.to].flatMap((end) => end?.questions ?? []))].map((question) => ({
          question,
          edge,
        })),
      );
      const byQuestion = [...groupBy(bearings, ({ question }) => question)]
        .sort(([a], [b]) => a.range[0] - b.range[0])
        .map(([question, group]) => ({ question, ...split(group.map(({ edge }) => edge)) }));
      return { position, arguments: members.length, ...total, byQuestion };
    });
}
