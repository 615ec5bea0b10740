import { explainRule, findRule, toJson } from '@lorelint/formatters';
import { columns, print, wantsJson, type OutputFlags } from '../output.ts';
import { openProject, type ProjectFlags } from '../project.ts';
import type { Terminal } from '../terminal.ts';

export async function rules(
  id: string | undefined,
  flags: ProjectFlags & OutputFlags,
  terminal: Terminal,
): Promise<number> {
  const json = wantsJson(flags);
  const all = await (await openProject(flags, terminal)).rules();
  if (id !== undefined) {
    const rule = findRule(all, id);
    print(json ? toJson(rule) : explainRule(rule), flags, terminal);
  } else {
    const rows = all.map((rule) => [
      rule.id,
      rule.severity,
      rule.question ? 'review' : rule.fix === 'suggestion' || !rule.fix ? '' : 'fix',
      rule.description,
    ]);
    print(json ? toJson({ rules: all }) : columns(rows), flags, terminal);
  }
  return 0;
}
