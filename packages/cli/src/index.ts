import { LorelintError } from '@lorelint/core';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { say, type Terminal } from './terminal.ts';

/** Runs a command line, and gives its exit code. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  const code = await run(args, terminal);
  // To Claude Code, a hook that exits with 2 is blocking the agent, and no fault of Lorelint's own should.
  return args[0] === 'hook' ? 0 : code;
}

async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let code = 0;
  try {
    const program = createProgram(terminal, async (result) => void (code = await result));
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof LorelintError) say(terminal, `lorelint: ${error.message}`);
    else if (terminal.env.LORELINT_DEBUG && error instanceof Error) say(terminal, error.stack ?? error.message);
    else say(terminal, `lorelint: ${String(error)}\nThis is a fault in Lorelint. Set LORELINT_DEBUG=1 to see where.`);
    return 2;
  }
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
