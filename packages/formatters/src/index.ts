import type { Formatter } from './formatter.ts';
import { stylish } from './stylish.ts';
import { toJson } from './text.ts';

export type { FormatContext, Formatter } from './formatter.ts';
export { explainRule, findRule, FIX_KINDS, typeOfOption } from './explain.ts';
export { graphFormats } from './graph.ts';
export { review } from './review.ts';
export { count, placeOf, printable, printableLines, summaryLine, toJson } from './text.ts';

/** The built-in formats. Each is loaded only when it is used. */
export const formats: Readonly<Record<string, Formatter>> = {
  stylish,
  json: ({ version, findings, summary }) => toJson({ version, findings, summary }),
  sarif: async (...args) => (await import('./sarif.ts')).sarif(...args),
  github: async (...args) => (await import('./github.ts')).github(...args),
  junit: async (...args) => (await import('./junit.ts')).junit(...args),
  markdown: async (...args) => (await import('./markdown.ts')).markdown(...args),
  html: async (...args) => (await import('./html/page.ts')).html(...args),
};

export const loadDiff = async () => (await import('./diff.ts')).formatDiff;
