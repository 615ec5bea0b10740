import { printableLines, toJson } from '@lorelint/formatters';
import { columns, print, wantsJson, type OutputFlags } from '../output.ts';
import { openProject, type ProjectFlags } from '../project.ts';
import type { Terminal } from '../terminal.ts';

export async function printConfig(
  file: string,
  flags: ProjectFlags & OutputFlags,
  terminal: Terminal,
): Promise<number> {
  const json = wantsJson(flags);
  const settings = await (await openProject(flags, terminal, file)).settings(file);
  const { linted, root, links, parser, rules } = settings;
  const rows = [
    ['links', links.value, links.from],
    ['parser', parser.value, parser.from],
    ...Object.entries(rules).flatMap(([id, { severity, from, options, optionsFrom }]) => [
      [id, severity, from],
      ...Object.entries(options).map(([name, value]) => [
        `  ${name}`,
        brief(JSON.stringify(value)),
        optionsFrom[name] ?? 'default',
      ]),
    ]),
  ];
  const heading = `${settings.file} is ${linted ? `linted, in the knowledge base at ${root}` : 'not linted'}\n\n`;
  print(
    json ? toJson(settings) : printableLines(heading + columns([['Setting', 'Value', 'From'], ...rows])),
    flags,
    terminal,
  );
  return 0;
}

const brief = (text: string) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);
