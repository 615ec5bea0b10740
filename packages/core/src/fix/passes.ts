import type { SkippedFix } from '../api/result.ts';
import { groupBy } from '../collections.ts';
import { digest } from '../digest.ts';
import type { Located } from '../run/locate.ts';
import type { Snapshot } from '../run/snapshot.ts';
import { Draft } from './draft.ts';
import { isEdit } from './edits.ts';
import { planPass, type Planned } from './plan-pass.ts';

/** The most passes in a row that only edit text. Each move takes a pass, so moves have a limit of their own. */
const MOST_PASSES = 20;

export interface Fixing {
  readonly start: Snapshot;
  readonly unsafe: boolean;
  /** The findings to fix in a snapshot. `draft` holds the changes that led to it. */
  find(snapshot: Snapshot, draft: Draft): Promise<Located[]>;
}

export interface Fixed {
  readonly draft: Draft;
  readonly snapshot: Snapshot;
  readonly fixed: number;
  readonly skipped: SkippedFix[];
}

/** Applies fixes in memory until none is left. If they never settle, it starts over without the rules at fault. */
export async function fixUntilStable(fixing: Fixing, unsettled: readonly SkippedFix[] = []): Promise<Fixed> {
  const banned = new Set(unsettled.map(({ ruleId }) => ruleId));
  let snapshot = fixing.start;
  let draft = new Draft(snapshot.host);
  const states = [stateOf(draft)];
  const passes: Planned[][] = [];
  let editPasses = 0;
  let movesLeft: number | undefined;

  for (;;) {
    const wanted = (await fixing.find(snapshot, draft)).filter(
      ({ finding: { fix, ruleId } }) => fix && (fix.safe || fixing.unsafe) && !banned.has(ruleId),
    );
    movesLeft ??= MOST_PASSES + 2 * wanted.length;
    const { planned, skipped } = await planPass(snapshot, wanted);
    if (planned.length === 0)
      return { draft, snapshot, fixed: passes.flat().length, skipped: [...unsettled, ...skipped] };

    const changes = planned.flatMap((fix) => fix.changes);
    draft = draft.with(changes, snapshot);
    snapshot = await snapshot.session.preview(draft.host());
    passes.push(planned);
    editPasses = changes.every(isEdit) ? editPasses + 1 : 0;
    if (editPasses === 0) movesLeft--;

    const state = stateOf(draft);
    const repeats = states.indexOf(state);
    states.push(state);
    if (repeats >= 0 || editPasses > MOST_PASSES || movesLeft < 0) {
      const reason = `Its fixes ${repeats >= 0 ? 'go in a circle' : 'never come to an end'}, so none of them was applied.`;
      const culprits = groupBy(passes.slice(repeats).flat(), ({ ruleId }) => ruleId);
      const reported = [...culprits].map(([ruleId, [first]]) => ({ ruleId, file: first?.file ?? '.', reason }));
      return fixUntilStable(fixing, [...unsettled, ...reported]);
    }
  }
}

const stateOf = (draft: Draft) =>
  digest(JSON.stringify(draft.changes().map(({ from, to, after }) => [from, to, after])));
