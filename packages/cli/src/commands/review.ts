import { formats, review as formatReview } from '@lorelint/formatters';
import { printResult, wantsJson, type OutputFlags } from '../output.ts';
import { openProject, type ProjectFlags } from '../project.ts';
import type { Terminal } from '../terminal.ts';

export async function review(
  paths: readonly string[],
  flags: ProjectFlags & OutputFlags,
  terminal: Terminal,
): Promise<number> {
  const formatter = (wantsJson(flags) ? formats.json : undefined) ?? formatReview;
  const linter = await openProject(flags, terminal, paths[0]);
  const result = await linter.review(paths.length > 0 ? paths : undefined);
  await printResult(result, formatter, linter, flags, terminal);
  return result.findings.some(({ ruleId }) => ruleId === 'rule-error') ? 1 : 0;
}
