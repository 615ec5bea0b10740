import type { Commit, History } from '@lorelint/core';
import { lazy } from '@lorelint/core/internal';
import { readRemovals } from './removals.ts';
import { GitError, holdsBlob, listBlobs, NO_DIFF_PROGRAMS, runGit } from './run.ts';

/** Gives nothing if git is missing, refuses the folder, or has no commit yet. */
export async function openHistory(project: string): Promise<History | undefined> {
  let shallow;
  try {
    shallow = (await runGit(project, ['rev-parse', '--is-shallow-repository', '--verify', 'HEAD^{commit}']))
      .toString()
      .startsWith('true');
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
  const files = lazy(() => Promise.all([listBlobs(project, 'HEAD'), readLog(project)]));
  return {
    shallow,
    async file(path) {
      const [blobs, log] = await files();
      const id = blobs.get(path.normalize('NFC'));
      const span = log.get(path.normalize('NFC'));
      return id === undefined || !span ? undefined : { ...span, uncommitted: !holdsBlob(project, path, id) };
    },
    removals: (wantsLines) => readRemovals(project, wantsLines),
  };
}

/** The first and last commit of every file, following renames, from one pass over the log. */
async function readLog(project: string): Promise<Map<string, { first: Commit; last: Commit }>> {
  const options = [
    '--reverse',
    '--date-order',
    '--root',
    '--name-status',
    '--find-renames',
    '--relative',
    '-z',
    '--encoding=UTF-8',
  ];
  const output = await runGit(project, [
    'log',
    ...NO_DIFF_PROGRAMS,
    ...options,
    '--format=%x01%H %at %s',
    'HEAD',
    '--',
    '.',
  ]);
  const fields = output.toString().normalize('NFC').split('\0').values();
  const spans = new Map<string, { first: Commit; last: Commit }>();
  let commit: Commit | undefined;
  for (const field of fields) {
    const [, hash, seconds, subject = ''] = /^\n*\p{Cc}(\w{40,}) (-?\d+) (.*)/su.exec(field) ?? [];
    if (hash !== undefined) commit = { hash, date: new Date(Number(seconds) * 1000), subject };
    const status = field.trim();
    if (hash !== undefined || !commit || status === '') continue;
    const from = fields.next().value ?? '';
    const to = status.startsWith('R') ? (fields.next().value ?? '') : from;
    const known = status === 'A' ? undefined : spans.get(from);
    if (status !== 'D')
      spans.set(to, known && status === 'R100' ? known : { first: known?.first ?? commit, last: commit });
  }
  return spans;
}
