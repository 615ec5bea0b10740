import { execFileSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { runCli } from '@lorelint/cli';

type Files = Record<string, string | Uint8Array | null>;

/** A project in a scratch folder. `config` becomes its `.lorelintrc.json`. */
export function project(files: Files = {}, config?: object) {
  const dir = mkdtempSync(join(process.env.LORELINT_TEST_FOLDER ?? '', 'project-'));
  const self = {
    dir,
    path: (file: string) => join(dir, file),
    read: (file: string) => readFileSync(join(dir, file), 'utf8'),
    has: (file: string) => existsSync(join(dir, file)),

    /** `null` deletes a file. */
    write(changes: Files) {
      for (const [file, content] of Object.entries(changes)) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        if (content === null) rmSync(join(dir, file));
        else writeFileSync(join(dir, file), content);
      }
      return self;
    },

    git(args: string[], date = '2030-01-01T00:00:00Z') {
      const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
      const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
      return execFileSync('git', [...identity, ...args], { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' });
    },

    /** Writes the changes and commits everything. */
    commit(date: string, changes: Files = {}, subject = 'Change') {
      if (!self.has('.git')) self.git(['init']);
      self.write(changes).git(['add', '--all']);
      self.git(['commit', '--allow-empty', '--message', subject], date);
      return self;
    },

    /** The bytes of every file, and the name of every folder. */
    snapshot() {
      const names = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter(
        (name) => !/^\.git(?:\/|$)/.test(name),
      );
      return Object.fromEntries(
        names.map((name) => [
          name,
          lstatSync(join(dir, name)).isFile() ? readFileSync(join(dir, name), 'latin1') : null,
        ]),
      );
    },

    /** Runs the CLI in this process. */
    async run(
      args: string[] = [],
      {
        input = '',
        cwd = '',
        env = {},
        isTTY = false,
        signal = AbortSignal.any([]),
        output = { stdout: '', stderr: '' },
      } = {},
    ) {
      const sink = (name: keyof typeof output) => ({ isTTY, write: (text: string) => (output[name] += text) });
      const terminal = {
        cwd: join(dir, cwd),
        env,
        signal,
        stdin: Readable.from([input]),
        stdout: sink('stdout'),
        stderr: sink('stderr'),
      };
      return { status: await runCli(args, terminal), ...output };
    },

    /** Lints, and gives each finding as `file:line rule`. */
    async lint(args: string[] = []) {
      const { status, stdout, stderr } = await self.run(['--format', 'json', ...args]);
      if (status > 1) throw new Error(stderr);
      const { findings } = JSON.parse(stdout) as { findings: { file: string; line?: number; ruleId: string }[] };
      return findings.map(({ file, line, ruleId }) => `${file}${line === undefined ? '' : `:${line}`} ${ruleId}`);
    },
  };
  return self.write(config ? { ...files, '.lorelintrc.json': JSON.stringify(config) } : files);
}
