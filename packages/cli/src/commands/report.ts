import { printableLines, toJson } from '@lorelint/formatters';
import { createLinter } from '@lorelint/node';
import { print, wantsJson, type OutputFlags } from '../output.ts';
import { displayPath, linterOptions, type ProjectFlags } from '../project.ts';
import { say, type Terminal } from '../terminal.ts';

export async function report(
  preset: string,
  flags: ProjectFlags & OutputFlags & { write?: boolean },
  terminal: Terminal,
): Promise<number> {
  const json = wantsJson(flags);
  const options = await linterOptions(flags, terminal);
  let linter = await createLinter(options);
  // With no config, asking for a preset's report is reason enough to use that preset.
  const detected = linter.detected?.map((entry) => (typeof entry === 'string' ? entry : entry.preset));
  if (detected && !detected.some((name) => `${name}/`.startsWith(`${preset}/`)))
    linter = await createLinter({ ...options, presets: [preset] });

  const { reports, changes } = await linter.report(preset, { write: flags.write ?? false });
  print(
    json
      ? toJson({ version: 1, reports })
      : printableLines(reports.map(({ text }) => `${text.trimEnd()}\n`).join('\n')),
    flags,
    terminal,
  );
  if (flags.write && changes.length === 0) say(terminal, 'Nothing to write.');
  for (const { from = '', to } of changes)
    say(terminal, `${to === undefined ? 'Deleted' : 'Wrote'} ${displayPath(linter, terminal, to ?? from)}.`);
  return 0;
}
