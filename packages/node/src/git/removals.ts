import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths, type Commit, type Removal } from '@lorelint/core';
import { GitError, holdsBlob, listBlobs, NO_DIFF_PROGRAMS, runGit, streamGit } from './run.ts';

type Picker = (path: string) => boolean;

/** These two bound the memory. No one writes a longer line by hand. */
const LONGEST_LINE = 2000;
const MOST_LINES = 5000;

/** Implements `History.removals` in four git processes at most. */
export async function* readRemovals(project: string, wantsLines: Picker): AsyncGenerator<Removal> {
  // What a sparse checkout leaves out would look deleted.
  const sparse = await runGit(project, ['config', '--type=bool', '--default=false', 'core.sparseCheckout']);
  if (sparse.toString().startsWith('true')) return;
  yield* uncommitted(project, wantsLines);
  yield* committed(project, wantsLines);
}

/** Compares by itself, since `git diff` on the work tree would run the repository's filters. */
async function* uncommitted(project: string, wantsLines: Picker): AsyncGenerator<Removal> {
  const changed: { path: string; id: string; deleted: boolean }[] = [];
  for (const [path, id] of await listBlobs(project, 'HEAD')) {
    if (paths.isMarkdown(path)) continue;
    const deleted = ![path, path.normalize('NFD')].some((form) => existsSync(join(project, form)));
    if (wantsLines(path) && !holdsBlob(project, path, id)) changed.push({ path, id, deleted });
    else if (deleted) yield { path, deleted, lines: [] };
  }
  if (changed.length === 0) return;

  const input = changed.map(({ id }) => `${id}\n`).join('');
  const waiting = changed.values();
  let [part, kept] = [new Part(), new Set<string>()];
  for await (const batch of linesOf(streamGit(project, ['cat-file', '--batch=%(objectname)\u0001'], input))) {
    for (const line of batch) {
      if (/^\w{40,}(?:\p{Cc}| missing)$/u.test(line)) {
        yield* part.take();
        const { path = '', deleted = false } = waiting.next().value ?? {};
        [part, kept] = [new Part({ path, deleted }), currentLines(join(project, path))];
      } else if (!kept.has(line) && part.add(line)) yield* part.take();
    }
  }
  yield* part.take();
}

function currentLines(file: string): Set<string> {
  try {
    return new Set(readFileSync(file, 'utf8').split('\n').map(tidy));
  } catch {
    return new Set();
  }
}

const LOG = [
  // Larger files then count as binary, which spares git the diffs of lock files and bundles.
  ...['-c', 'core.bigFileThreshold=1m', 'log', ...NO_DIFF_PROGRAMS],
  ...['--date-order', '--no-merges', '--relative', '--encoding=UTF-8', '--format=%x01%H %at %s'],
  ...['--patch', '--unified=0', '--no-prefix', '--no-renames', '--diff-filter=DMT', '--ignore-submodules'],
  ...['HEAD', '--', '.', ':(exclude,icase)*.md', ':(exclude,icase)*.markdown'],
];

async function* committed(project: string, wantsLines: Picker): AsyncGenerator<Removal> {
  let commit: Commit | undefined;
  let path = '';
  let part = new Part();
  /** A removed line can look like the `---` of a patch's head, so lines count only after the first `@@`. */
  let inHunks = false;
  for await (const batch of linesOf(streamGit(project, LOG))) {
    for (const line of batch) {
      if (line.startsWith('-')) {
        if (inHunks && part.add(tidy(line.slice(1)))) yield* part.take();
      } else if (line.startsWith('@@')) {
        inHunks ||= wantsLines(path);
      } else if (line.startsWith('\u0001')) {
        const [, hash = '', seconds, subject = ''] = /^.(\w+) (-?\d+) ?(.*)/s.exec(line) ?? [];
        commit = { hash, date: new Date(Number(seconds) * 1000), subject };
      } else if (commit && line.startsWith('diff --git ')) {
        yield* part.take();
        path = pathIn(line.slice('diff --git '.length));
        part = new Part({ commit, path, deleted: false });
        inHunks = false;
      } else if (commit && line.startsWith('deleted file mode ')) {
        part = new Part({ commit, path, deleted: true });
      }
    }
  }
  yield* part.take();
}

/** The lines that one file lost, gathered until there are enough to hand over. */
class Part {
  readonly #place: Omit<Removal, 'lines'> | undefined;
  #lines: string[] = [];

  constructor(place?: Omit<Removal, 'lines'>) {
    this.#place = place;
  }

  /** Says whether the part is full. */
  add(line: string): boolean {
    return line !== '' && this.#lines.push(line) >= MOST_LINES;
  }

  take(): Removal[] {
    const lines = this.#lines;
    this.#lines = [];
    return this.#place && (this.#place.deleted || lines.length > 0) ? [{ ...this.#place, lines }] : [];
  }
}

const ESCAPES: Record<string, string> = { a: '\u0007', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** With renames off, a patch's head has the same path twice, in C quotes if it needs them. */
function pathIn(twice: string): string {
  const path = twice.slice(0, (twice.length - 1) / 2).normalize('NFC');
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

const tidy = (line: string) => line.slice(line.startsWith('\uFEFF') ? 1 : 0, line.endsWith('\r') ? -1 : undefined);

/** Gives the lines of each chunk together, since an `await` for each line would cost more than git does. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of chunks) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
      rest = lines.pop()?.slice(0, LONGEST_LINE + 1) ?? '';
      yield lines.filter((line) => line.length <= LONGEST_LINE).map(tidy);
    }
  } catch (error) {
    // A partial clone lacks old objects. What was read up to there still holds.
    if (!(error instanceof GitError)) throw error;
  }
}
