import type { DocumentSummary, Heading, Link } from '@lorelint/markdown';
import type { Change } from '../api/fix.ts';
import type { Resolution } from '../api/knowledge-base.ts';
import { groupBy } from '../collections.ts';
import type { FileTree } from '../host/file-tree.ts';
import { spellFragment, spellRelative, spellTarget } from '../links/spell.ts';
import { isRelative, isWiki, looksLikeAddress, pathOf } from '../links/targets.ts';
import { contains, dirname, isMarkdown, join, relative } from '../paths.ts';
import type { Snapshot } from '../run/snapshot.ts';
import { Draft } from './draft.ts';
import { isEdit, overlaps, Refusal, type Edit } from './edits.ts';
import { editLink, type LinkUpdate } from './link-edit.ts';

/** Where a link leads, in the terms of the project after the changes. */
interface Goal {
  readonly path: string;
  readonly oldPath: string;
  /** The heading's place among its document's headings. */
  readonly heading: number | undefined;
  readonly wasAmbiguous: boolean;
}

/** A document whose links were spelled anew, with the goal of each. */
interface Rewritten {
  readonly path: string;
  readonly oldPath: string;
  readonly goals: readonly (Goal | undefined)[];
}

/** A folder that moves as a whole, so that links to folders can follow. */
export interface FolderMove {
  readonly from: string;
  readonly to: string;
}

export const snapshotAfter = (before: Snapshot, changes: readonly Change[]) =>
  before.session.preview(new Draft(before.host).with(changes, before).host());

/**
 * Adds the edits that keep every link on its file and heading once `changes` are made. It works by trial, not by
 * foresight: each link is followed before and after, the ones that differ are spelled anew, and the result is parsed
 * and followed once more. If any link then leads elsewhere, the whole is refused.
 */
export async function keepLinks(before: Snapshot, changes: readonly Change[], folder?: FolderMove): Promise<Change[]> {
  const renames = new Map(
    changes.flatMap((change) => (change.kind === 'rename' ? [[change.file, change.to] as const] : [])),
  );
  const deleted = new Set(changes.filter(({ kind }) => kind === 'delete').map(({ file }) => file));
  const edited = groupBy(changes.filter(isEdit), ({ file }) => file);
  const moved = (path: string) =>
    renames.get(path) ?? (folder && contains(folder.from, path) ? join(folder.to, relative(folder.from, path)) : path);
  if (renames.size > 0) checkSymlinks(before.layout.tree, moved);
  const after = await snapshotAfter(before, changes);

  const goalOf = (link: Link, source: string, resolution: Resolution): Goal | undefined => {
    if (resolution.status !== 'found' || (resolution.kind === 'file' && deleted.has(resolution.path))) return undefined;
    const target = link.fragment ? before.document(resolution.path) : undefined;
    const anchor = before.links.linkerFor(source).findAnchor(link, target);
    const path = moved(resolution.path);
    const comparable = typeof anchor !== 'boolean' && target?.headings.length === after.document(path)?.headings.length;
    const heading = comparable ? target?.headings.indexOf(anchor) : undefined;
    return { path, oldPath: resolution.path, heading, wasAmbiguous: resolution.rivals !== undefined };
  };

  const edits: Edit[] = [];
  const rewritten: Rewritten[] = [];
  const travelling = [...renames].filter(
    ([from, to]) => isMarkdown(from) && !(before.layout.isIgnored(from) && after.layout.isIgnored(to)),
  );
  for (const path of new Set([...before.layout.rewritable(), ...travelling.map(([from]) => from)])) {
    if (deleted.has(path)) continue;
    const document = before.analysis(path).summary;
    const ownEdits = edited.get(path) ?? [];
    const count = edits.length;
    const wanted = before.links.linksOf(document).map(({ link, resolution }) => {
      if (ownEdits.some(({ range }) => overlaps(range, link.destination))) return undefined;
      const goal = goalOf(link, path, resolution);
      const update = goal
        ? updateFor(after, link, path, moved(path), goal)
        : rebase(after, link, path, resolution, moved);
      if (update) edits.push(editLink(document, before.text(path) ?? '', link, update));
      return goal;
    });
    if (edits.length > count && ownEdits.length === 0)
      rewritten.push({ oldPath: path, path: moved(path), goals: wanted });
  }

  const all = [...changes, ...edits];
  if (rewritten.length > 0) verify(before, await snapshotAfter(before, all), rewritten);
  return all;
}

function checkSymlinks(tree: FileTree, moved: (path: string) => string): void {
  for (const folder of ['', ...tree.walk('', { hidden: true }).folders]) {
    const link = tree.list(folder).find(({ leadsTo }) => leadsTo !== undefined && moved(leadsTo) !== leadsTo);
    if (link)
      throw new Refusal(
        `The symbolic link ${join(folder, link.name)} leads to ${link.leadsTo}, and would break. Remove it first.`,
      );
  }
}

function leadsToFile(snapshot: Snapshot, link: Link, source: string, goal: Goal): boolean {
  const resolution = snapshot.links.linkerFor(source).resolve(link, source);
  return resolution.status === 'found' && resolution.path === goal.path && (goal.wasAmbiguous || !resolution.rivals);
}

/** The heading that a link should name and does not. */
function missedHeading(
  snapshot: Snapshot,
  link: Link,
  source: string,
  goal: Goal,
): [DocumentSummary, Heading] | undefined {
  const target = goal.heading === undefined ? undefined : snapshot.document(goal.path);
  const heading = target?.headings[goal.heading ?? 0];
  return target && heading && snapshot.links.linkerFor(source).findAnchor(link, target) !== heading
    ? [target, heading]
    : undefined;
}

const isPathTo = (link: Link, source: string, path: string) =>
  !isWiki(link) && !link.target.startsWith('/') && join(dirname(source), pathOf(link)) === path;

function updateFor(after: Snapshot, link: Link, oldSource: string, source: string, goal: Goal): LinkUpdate | undefined {
  const linker = after.links.linkerFor(source);
  const refuse = (what: string): never => {
    const { root } = linker.space;
    const cause = contains(root, goal.path) ? '' : ` That is outside its knowledge base, ${root}.`;
    throw new Refusal(
      `The link to "${link.target}" in ${oldSource} cannot be written so that it leads to ${what}.${cause}`,
    );
  };
  // Some apps would find the file by its name anyway, but a true relative path also works everywhere else.
  const staysRelative = !isPathTo(link, oldSource, goal.oldPath) || isPathTo(link, source, goal.path);
  const target =
    staysRelative && leadsToFile(after, link, source, goal)
      ? undefined
      : (spellTarget(linker, link, source, goal.path, { source: oldSource, path: goal.oldPath }) ?? refuse(goal.path));
  const missed = missedHeading(after, link, source, goal);
  const fragment = missed && (spellFragment(linker, link, ...missed) ?? refuse(`the heading "${missed[1].text}"`));
  return target === undefined && fragment === undefined ? undefined : { target, fragment };
}

/** A relative link to a file that is missing, or only on the site, still names the same place after its own file has moved. */
function rebase(
  after: Snapshot,
  link: Link,
  source: string,
  resolution: Resolution,
  moved: (path: string) => string,
): LinkUpdate | undefined {
  if (dirname(source) === dirname(moved(source)) || link.target.startsWith('/') || looksLikeAddress(link))
    return undefined;
  const climbs =
    resolution.status === 'unchecked' && !isWiki(link) && isRelative(link.target) && !/[{<]/.test(link.target);
  const expected =
    resolution.status === 'missing' ? resolution.expected : climbs ? join(dirname(source), pathOf(link)) : undefined;
  if (expected === undefined) return undefined;
  const now = after.links.linkerFor(moved(source)).resolve(link, moved(source));
  if (now.status === 'missing' && now.expected === moved(expected)) return undefined;
  return { target: spellRelative(link, moved(source), moved(expected)) };
}

function verify(before: Snapshot, final: Snapshot, rewritten: readonly Rewritten[]): void {
  for (const { path, oldPath, goals } of rewritten) {
    const links = final.document(path)?.links ?? [];
    const holds = (link: Link, index: number) => {
      const goal = goals[index];
      return !goal || (leadsToFile(final, link, path, goal) && !missedHeading(final, link, path, goal));
    };
    if (links.length === goals.length && links.every(holds)) continue;
    const [was, now] = [before.links.linkerFor(oldPath).dialect, final.links.linkerFor(path).dialect];
    throw new Refusal(
      was === now
        ? `The links in ${path} would not survive being rewritten. The new name may hold marks that links cannot.`
        : `The links in ${oldPath} are in the dialect "${was.name}", but at ${path} they would be read as "${now.name}". ` +
            'To move a whole knowledge base, rename its folder yourself and set its "root" in the config.',
    );
  }
}
