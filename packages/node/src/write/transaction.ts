import * as nodeFs from 'node:fs';
import { join } from 'node:path';
import { LorelintError, paths, type FileChange } from '@lorelint/core';
import { encode } from '@lorelint/markdown';
import { causeOf } from '../system-errors.ts';
import { checkInside, hashOf, Journal, removeIfEmpty, type Fs, type Step } from './journal.ts';

/** Undoes what a killed process left half done. */
export function recover(project: string, fs: Fs = nodeFs): void {
  for (const { journal, running } of Journal.all(project, fs)) if (!running) journal.undo();
}

/** Makes all of the changes or none. Each file is swapped by a rename, so none is ever half written. */
export function writeAll(project: string, changes: readonly FileChange[], fs: Fs = nodeFs): void {
  const journal = new Journal(project, process.pid, fs);
  const transaction = new Transaction(project, journal, fs);
  try {
    recover(project, fs);
    fs.mkdirSync(journal.folder);
  } catch (error) {
    throw error instanceof LorelintError
      ? error
      : new LorelintError(`Cannot write in the project's folder: ${causeOf(error)}. Nothing was changed.`);
  }
  try {
    const rival = Journal.all(project, fs).find(({ running }) => running);
    if (rival) throw new Error(`another Lorelint (process ${rival.pid}) is writing to it`);
    transaction.run(
      changes.filter(({ folder }) => !folder),
      movedFolders(changes),
    );
  } catch (error) {
    journal.undo();
    throw new LorelintError(`Cannot write ${transaction.current}: ${causeOf(error)}. Nothing was changed.`, {
      cause: error,
    });
  }
  for (const { from = '' } of changes.filter(({ folder }) => folder).reverse()) removeIfEmpty(project, from, fs);
  try {
    journal.discard();
  } catch {
    // The write is complete, and the next one clears this away.
  }
}

/** A folder that goes away went where its files did, and an empty one follows its parent. By new path, the old. */
function movedFolders(changes: readonly FileChange[]): Map<string, string> {
  const leaving = new Set(changes.flatMap(({ folder, from }) => (folder ? (from ?? []) : [])));
  const homes = new Map<string, string>();
  for (const { from = '', to } of changes) {
    if (to === undefined) continue;
    for (
      let old = paths.dirname(from), home = paths.dirname(to);
      leaving.has(old);
      old = paths.dirname(old), home = paths.dirname(home)
    )
      homes.set(old, home);
  }
  for (const old of leaving) {
    const parent = homes.get(paths.dirname(old));
    if (!homes.has(old) && parent !== undefined) homes.set(old, paths.join(parent, paths.basename(old)));
  }
  return new Map([...homes].map(([old, home]) => [home, old]));
}

interface Swap extends Step {
  /** The file whose mode the new one takes, and whose content too if there are no `bytes`. */
  readonly model?: string | undefined;
  readonly bytes?: Uint8Array | undefined;
}

class Transaction {
  /** What an error is about. */
  current = 'the project';
  readonly #project: string;
  readonly #journal: Journal;
  readonly #fs: Fs;

  constructor(project: string, journal: Journal, fs: Fs) {
    this.#project = project;
    this.#journal = journal;
    this.#fs = fs;
  }

  /** `models` gives, for a folder that arrives, the one whose mode it takes. */
  run(changes: readonly FileChange[], models: ReadonlyMap<string, string>): void {
    const swaps = this.#plan(changes);
    swaps.forEach((swap, index) => this.#stage(swap, index));
    const folders = this.#missingFolders([...swaps.map(({ path }) => paths.dirname(path)), ...models.keys()]);
    this.#journal.begin({ steps: swaps.map(({ path, before, after }) => ({ path, before, after })), folders });
    for (const folder of folders) {
      const model = models.get(folder);
      this.#fs.mkdirSync(this.#at(folder));
      if (model !== undefined) this.#fs.chmodSync(this.#at(folder), this.#fs.statSync(join(this.#project, model)).mode);
    }
    swaps.forEach(({ path, before, after }, index) => {
      const file = this.#at(path);
      if (this.#journal.hashAt(path) !== before)
        throw new Error(before === undefined ? 'it already exists' : 'it has changed since it was read');
      if (after === undefined) this.#fs.unlinkSync(file);
      else this.#fs.renameSync(this.#journal.newFile(index), file);
    });
    this.#journal.finish();
  }

  #at(path: string): string {
    this.current = path;
    return join(this.#project, path);
  }

  #plan(changes: readonly FileChange[]): Swap[] {
    const sources = new Map<string, string>();
    for (const { from, before, encoding = 'utf-8' } of changes) {
      if (from === undefined) continue;
      const file = this.#at(from);
      checkInside(this.#project, from, this.#fs);
      const hash = this.#journal.hashAt(from);
      if (hash === undefined || (before !== undefined && hash !== hashOf(encode({ text: before, encoding })))) {
        throw new Error('it has changed since it was read');
      }
      // The superuser could write it anyway, but its owner has said not to.
      if ((this.#fs.statSync(file).mode & 0o222) === 0) throw new Error('it is read-only');
      this.#fs.accessSync(file, nodeFs.constants.W_OK);
      sources.set(from, hash);
    }

    const arrivals = changes.flatMap(({ from, to, after, encoding = 'utf-8' }): Swap[] => {
      if (to === undefined) return [];
      this.#at(to);
      checkInside(this.#project, to, this.#fs);
      const bytes = after === undefined ? undefined : encode({ text: after, encoding });
      return [
        {
          path: to,
          before: sources.get(to),
          after: bytes ? hashOf(bytes) : sources.get(from ?? ''),
          model: from,
          bytes,
        },
      ];
    });
    const taken = new Set(arrivals.map(({ path }) => path));
    const removals = [...sources].filter(([path]) => !taken.has(path)).map(([path, before]) => ({ path, before }));

    // A moved file appears before it disappears, unless the two names are one on a disk that ignores case.
    const fold = (path: string) => path.normalize('NFC').toLowerCase();
    const folded = new Set([...taken].map(fold));
    const isInTheWay = ({ path }: Step) => folded.has(fold(path));
    return [...removals.filter(isInTheWay), ...arrivals, ...removals.filter((step) => !isInTheWay(step))];
  }

  #stage({ path, before, model, bytes }: Swap, index: number): void {
    const fs = this.#fs;
    const staged = this.#journal.newFile(index);
    const modelFile = model === undefined ? undefined : join(this.#project, model);
    const file = this.#at(path);
    if (before !== undefined) this.#duplicate(file, this.#journal.oldFile(index));
    if (bytes) this.#journal.store(staged, bytes);
    if (modelFile === undefined) return;
    if (!bytes) return this.#duplicate(modelFile, staged);
    const { mode, uid, gid } = fs.statSync(modelFile);
    if (process.getuid?.() === 0) fs.chownSync(staged, uid, gid);
    fs.chmodSync(staged, mode);
  }

  /** A second name for a file, or on a disk that has none, a copy. */
  #duplicate(from: string, to: string): void {
    try {
      this.#fs.linkSync(from, to);
    } catch {
      const { atime, mtime } = this.#fs.statSync(from);
      this.#fs.copyFileSync(from, to);
      this.#fs.utimesSync(to, atime, mtime);
    }
  }

  #missingFolders(needed: readonly string[]): string[] {
    const folders = new Set<string>();
    const add = (folder: string) => {
      if (folders.has(folder) || this.#fs.existsSync(join(this.#project, folder))) return;
      add(paths.dirname(folder));
      folders.add(folder);
    };
    needed.forEach(add);
    return [...folders];
  }
}
