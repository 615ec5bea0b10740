import { digest } from '../digest.ts';
import type { Commit, History } from './host.ts';

export interface MemoryCommit {
  readonly date: string | Date;
  readonly subject?: string;
  /** The new text of each file that the commit changed; `null` deletes it. */
  readonly files: Readonly<Record<string, string | null>>;
}

export interface MemoryHistory {
  /** Oldest first. */
  readonly commits: readonly MemoryCommit[];
  readonly shallow?: boolean;
}

/** A history of made-up commits. `currentText` gives a file as it is now. */
export function createMemoryHistory(
  { commits, shallow = false }: MemoryHistory,
  currentText: (path: string) => string | undefined,
): History {
  const tracked = new Map<string, { first: Commit; last: Commit; text: string }>();
  commits.forEach(({ date, subject = 'Change', files }, index) => {
    const commit = { hash: digest(String(index), 40), date: new Date(date), subject };
    for (const [path, text] of Object.entries(files)) {
      if (text === null) tracked.delete(path);
      else tracked.set(path, { first: tracked.get(path)?.first ?? commit, last: commit, text });
    }
  });
  return {
    shallow,
    file(path) {
      const known = tracked.get(path);
      return Promise.resolve(
        known && { first: known.first, last: known.last, uncommitted: currentText(path) !== known.text },
      );
    },
  };
}
