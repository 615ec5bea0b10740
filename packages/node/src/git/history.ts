import type { History } from '@lorelint/core';
import { lazy } from '@lorelint/core/internal';
import { readLog } from './log.ts';
import { readRemovals } from './removals.ts';
import { GitError, holdsBlob, runGit } from './run.ts';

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
  const files = lazy(() => readLog(project));
  return {
    shallow,
    async file(path) {
      const file = (await files()).get(path.normalize('NFC'));
      return file && { first: file.first, last: file.last, uncommitted: !holdsBlob(project, path, file.blob) };
    },
    removals: (wantsLines) => readRemovals(project, wantsLines),
  };
}
