import { createHash } from 'node:crypto';
import type * as NodeFs from 'node:fs';
import { dirname, join } from 'node:path';
import { LorelintError, paths } from '@lorelint/core';
import { portablePath } from '../project.ts';
import { causeOf, codeOf, isAbsent } from '../system-errors.ts';

/** The file system, as a parameter so that tests can make any call fail. */
export type Fs = Pick<typeof NodeFs, keyof typeof NodeFs & `${string}Sync`>;

/** What becomes of one path. A hash is absent where there is no file. */
export interface Step {
  readonly path: string;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

export interface Plan {
  readonly steps: readonly Step[];
  /** The folders that the steps need and that do not exist yet, outermost first. */
  readonly folders: readonly string[];
}

const JOURNAL_PREFIX = '.lorelint-journal-';
const PLAN = 'plan.json';

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/**
 * A folder in the project that holds the old and the new content of every file while they are swapped. As long as its
 * plan exists, the swap is unfinished and `undo` can reverse it, in this process or a later one.
 */
export class Journal {
  readonly folder: string;
  readonly #project: string;
  readonly #fs: Fs;

  constructor(project: string, pid: number, fs: Fs) {
    this.folder = join(project, JOURNAL_PREFIX + String(pid));
    this.#project = project;
    this.#fs = fs;
  }

  /** The journals in a project, and whether the process of each is still at work. */
  static all(project: string, fs: Fs): { journal: Journal; pid: number; running: boolean }[] {
    const entries = fs
      .readdirSync(project, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name.startsWith(JOURNAL_PREFIX));
    const pids = entries.map(({ name }) => Number(name.slice(JOURNAL_PREFIX.length))).filter((pid) => pid > 0);
    return pids.map((pid) => ({
      journal: new Journal(project, pid, fs),
      pid,
      running: pid !== process.pid && isRunning(pid),
    }));
  }

  oldFile = (step: number) => join(this.folder, `${step}.old`);
  newFile = (step: number) => join(this.folder, `${step}.new`);

  /** The hash of a project file as it is now. */
  hashAt(path: string): string | undefined {
    try {
      return hashOf(this.#fs.readFileSync(join(this.#project, path)));
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw error;
    }
  }

  /** Writes a file through to the disk, so that it is whole even after a power cut. */
  store(file: string, content: Uint8Array | string): void {
    const descriptor = this.#fs.openSync(file, 'wx');
    try {
      this.#fs.writeFileSync(descriptor, content);
      this.#fs.fsyncSync(descriptor);
    } finally {
      this.#fs.closeSync(descriptor);
    }
  }

  /** The plan names its own folder's inode, so that one which arrived by `git clone` is never acted on. */
  begin(plan: Plan): void {
    const draft = join(this.folder, `${PLAN}.new`);
    this.store(draft, JSON.stringify({ inode: this.#fs.statSync(this.folder).ino, ...plan }));
    this.#fs.renameSync(draft, join(this.folder, PLAN));
  }

  finish(): void {
    this.#fs.rmSync(join(this.folder, PLAN), { force: true });
  }

  discard(): void {
    this.#fs.rmSync(this.folder, { recursive: true, force: true });
  }

  /** Puts back every file that was swapped, except one that somebody has changed since, and removes the journal. */
  undo(): void {
    const fs = this.#fs;
    try {
      const { steps, folders } = this.#readPlan();
      for (const [index, { path, before, after }] of [...steps.entries()].reverse()) {
        checkInside(this.#project, path, fs);
        if (this.hashAt(path) !== after) continue;
        const file = join(this.#project, path);
        if (before === undefined) fs.unlinkSync(file);
        else if (before !== after) {
          fs.mkdirSync(dirname(file), { recursive: true });
          fs.renameSync(this.oldFile(index), file);
        }
      }
      for (const folder of folders.toReversed()) removeIfEmpty(this.#project, folder, fs);
      this.finish();
      this.discard();
    } catch (error) {
      const name = portablePath(this.#project, this.folder);
      throw new LorelintError(
        `An unfinished write could not be undone: ${causeOf(error)}. The old files are kept in ${name}, and the next writing run tries again.`,
      );
    }
  }

  #readPlan(): Plan {
    const file = join(this.folder, PLAN);
    if (!this.#fs.existsSync(file)) return { steps: [], folders: [] };
    const plan = JSON.parse(this.#fs.readFileSync(file, 'utf8')) as Plan & { inode: number };
    if (plan.inode !== this.#fs.statSync(this.folder).ino)
      throw new Error('its journal was copied from elsewhere; look it over and delete it');
    return plan;
  }
}

/** Refuses a path that leaves the project, as written or through a symbolic link. */
export function checkInside(project: string, path: string, fs: Fs): void {
  let existing = join(project, path);
  while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  if (
    !paths.contains('', paths.join(path)) ||
    fs.lstatSync(existing).isSymbolicLink() ||
    !paths.contains('', portablePath(project, fs.realpathSync(existing)))
  ) {
    throw new Error('it is a symbolic link, or lies outside the project');
  }
}

export function removeIfEmpty(project: string, folder: string, fs: Fs): void {
  try {
    checkInside(project, folder, fs);
    fs.rmdirSync(join(project, folder));
  } catch {
    // A folder that stays costs nothing.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
