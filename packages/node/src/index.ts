export { createLinter, type ProjectLinter } from './create-linter.ts';
export type { LinterOptions } from './options.ts';
