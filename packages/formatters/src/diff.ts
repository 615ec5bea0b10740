import type { FileChange } from '@lorelint/core';
import { structuredPatch } from 'diff';
import pico from 'picocolors';

/** A unified diff in git's form, which `git apply` takes at the project's root if the files are UTF-8. */
export function formatDiff(changes: readonly FileChange[], color = false): string {
  const { bold, cyan, green, red } = pico.createColors(color);
  const paint = (line: string) => (line.startsWith('+') ? green(line) : line.startsWith('-') ? red(line) : line);

  const lines = changes.flatMap(({ from, to, before, after, encoding, folder }) => {
    if (folder) return [];
    const mark = encoding === 'utf-8-bom' ? '\uFEFF' : '';
    const [oldText, newText] = [before, after].map((text) => (text === undefined ? '' : mark + text));
    const { hunks } = structuredPatch('', '', oldText ?? '', newText ?? '', '', '', { context: 3 });
    const side = (prefix: string, path: string | undefined) =>
      path === undefined ? '/dev/null' : quote(prefix + path);
    const header = [
      `diff --git ${side('a/', from ?? to)} ${side('b/', to ?? from)}`,
      ...(from === undefined ? ['new file mode 100644'] : to === undefined ? ['deleted file mode 100644'] : []),
      ...(from !== undefined && to !== undefined && from !== to
        ? [`rename from ${quote(from)}`, `rename to ${quote(to)}`]
        : []),
      ...(hunks.length > 0 ? [`--- ${side('a/', from)}`, `+++ ${side('b/', to)}`] : []),
    ];
    const span = (start: number, length: number) => `${length === 0 ? start - 1 : start},${length}`;
    return [
      ...header.map((line) => bold(line)),
      ...hunks.flatMap((hunk) => [
        cyan(`@@ -${span(hunk.oldStart, hunk.oldLines)} +${span(hunk.newStart, hunk.newLines)} @@`),
        ...hunk.lines.map((line) => paint(harmless(line))),
      ]),
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}

/** Tabs and a final carriage return belong to the text; other control characters would act on the terminal. */
const harmless = (line: string) => line.replace(/(?!\t|\r$)\p{Cc}/gu, '\uFFFD');

const quote = (path: string) => (/["\\\p{Cc}]/u.test(path) ? JSON.stringify(path) : path);
