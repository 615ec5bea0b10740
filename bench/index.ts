// Usage: npm run bench [-- folder] [-- --no-peers] [-- --scaling [preset...]]
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { createLinter } from '@lorelint/node';
import { ROOT } from '../scripts/workspace.ts';
import { generate, SHAPES } from './generate.ts';
import { measure, median } from './measure.ts';
import { installPeers } from './peers.ts';

const { values: flags, positionals } = parseArgs({
  options: { scaling: { type: 'boolean' }, 'no-peers': { type: 'boolean' } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), 'lorelint-bench-'));
const base = join(scratch, 'base');
const lorelint = (preset: string, ...args: string[]) => [
  process.execPath,
  join(ROOT, 'dist/cli.js'),
  '--preset',
  preset,
  ...args,
];
const row = (...cells: (string | number | undefined)[]) =>
  console.log(`| ${cells.map((cell) => cell ?? '').join(' | ')} |`);

try {
  if (flags.scaling) scale(positionals.length > 0 ? positionals : Object.keys(SHAPES));
  else await compare(positionals[0]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function compare(folder: string | undefined): Promise<void> {
  // A folder is copied, because the benchmark edits a file.
  if (folder === undefined) generate(base, 'obsidian', 5000);
  else cpSync(resolve(process.env.INIT_CWD ?? '', folder), base, { recursive: true });
  // A file that is only just written is always read again, which a base at rest would not be.
  await setTimeout(3000);

  process.env.XDG_CACHE_HOME = scratch;
  const library = (await import(pathToFileURL(join(ROOT, 'dist/index.js')).href)) as {
    createLinter: typeof createLinter;
  };
  const linter = await library.createLinter({ cwd: base, presets: ['obsidian'] });
  const { summary } = await linter.lint();
  const { documents } = await linter.knowledgeBase();
  const edited = documents[documents.length >> 1]?.path ?? '';
  const edit = () => appendFileSync(join(base, edited), '\nOne more line.\n');
  const breakLink = () => appendFileSync(join(base, edited), '\n[[A page that is missing]]\n');

  const inProcess = async (prepare: () => void, paths?: string[]) => {
    const seconds = [];
    for (let round = 0; round < 21; round++) {
      prepare();
      const start = performance.now();
      await linter.lint(paths);
      seconds.push((performance.now() - start) / 1000);
    }
    return { seconds: median(seconds), peakMiB: undefined };
  };

  const [rumdl, ...slowPeers] = flags['no-peers'] ? [] : installPeers();
  const oneFile = (name: string, prepare: () => void) => ({ name, command: lorelint('obsidian', edited), prepare });
  const uncached = { name: 'Lorelint, no cache', command: lorelint('obsidian', '--no-cache') };
  const cached = { name: 'Lorelint, all files after one edit', command: lorelint('obsidian'), prepare: edit };
  const results = [
    ...measure(
      [uncached, ...(rumdl ? [rumdl] : []), cached, oneFile('Lorelint, one edited file', edit)],
      base,
      scratch,
      9,
    ),
    ...measure(slowPeers, base, scratch, 3),
    { name: 'Long-lived linter, one edited file', ...(await inProcess(edit, [edited])) },
    { name: 'Long-lived linter, all files after one edit', ...(await inProcess(edit)) },
    ...measure([oneFile('Lorelint, one file with a new broken link', breakLink)], base, scratch, 9),
    { name: 'Long-lived linter, one file with a new broken link', ...(await inProcess(breakLink, [edited])) },
  ];

  console.log(`${summary.files} notes, ${summary.errors + summary.warnings} findings\n`);
  row('Run', 'Seconds', 'Against no cache', 'Peak MiB');
  row('---', '---', '---', '---');
  const unit = results[0]?.seconds ?? NaN;
  for (const { name, seconds, peakMiB } of results)
    row(name, seconds.toPrecision(3), (seconds / unit).toPrecision(2), peakMiB?.toFixed(0));
}

function scale(presets: readonly string[]): void {
  row('Preset', '10,000 notes, seconds', '100,000 notes, seconds', 'Ratio', 'Peak MiB');
  row('---', '---', '---', '---', '---');
  for (const preset of presets) {
    const [small, large] = [join(base, 'small'), join(base, 'large')];
    rmSync(base, { recursive: true, force: true });
    generate(small, preset, 10_000);
    generate(large, preset, 100_000);
    const run = (folder: string) =>
      measure([{ name: preset, command: lorelint(preset, '--no-cache') }], folder, scratch, 1);
    // The one long run stands between the short ones, so that a drift in the machine's speed hits both alike.
    const before = [small, small, small].flatMap(run);
    const [long] = run(large);
    const unit = median([...before, ...[small, small].flatMap(run)].map(({ seconds }) => seconds));
    const { seconds = NaN, peakMiB } = long ?? {};
    row(`\`${preset}\``, unit.toFixed(1), seconds.toFixed(1), (seconds / unit).toFixed(1), peakMiB?.toFixed(0));
  }
}
