export * from '@lorelint/core';
export type { FormatContext, Formatter } from '@lorelint/formatters';
export { createLinter, type LinterOptions, type ProjectLinter } from '@lorelint/node';
