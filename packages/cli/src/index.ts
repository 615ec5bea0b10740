import { LorelintError } from '@lorelint/core';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { say, type Terminal } from './terminal.ts';

/** Runs a command line, and gives its exit code. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  let code = 0;
  let command: string | undefined;
  try {
    await createProgram(terminal, async (result) => void (code = await result))
      .hook('preSubcommand', (_, chosen) => void (command = chosen.name()))
      .parseAsync(args, { from: 'user' });
  } catch (error) {
    code = fail(error, terminal);
  }
  // To Claude Code, a hook that exits with 2 is blocking the agent, and no fault of Lorelint's own should.
  return command === 'hook' ? 0 : code;
}

function fail(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof LorelintError) say(terminal, `lorelint: ${error.message}`);
  else if (terminal.env.LORELINT_DEBUG && error instanceof Error) say(terminal, error.stack ?? error.message);
  else say(terminal, `lorelint: ${String(error)}\nThis is a fault in Lorelint. Set LORELINT_DEBUG=1 to see where.`);
  return 2;
}

/** Runs the CLI as this process. */
export async function main(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has seen enough, as `head` has, is no failure.
    stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? process.exitCode : 2));
  }
  const { env, stdout, stderr } = process;
  process.exitCode = await runCli(process.argv.slice(2), {
    cwd: process.cwd(),
    env,
    stdout,
    stderr,
    get stdin() {
      return process.stdin;
    },
  });
}
