export type { Detected } from '@lorelint/config';
export { createLinter, type ProjectLinter } from './create-linter.ts';
export type { LinterOptions } from './options.ts';
export { portablePath } from './project.ts';
