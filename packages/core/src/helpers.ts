import { basename, contains, dirname, isMarkdown, join, percentDecode, relative, stem } from './paths.ts';

export { isTemplate } from '@lorelint/markdown';
export { groupBy, remember } from './collections.ts';
export { matchGlobs } from './config/globs.ts';
export { didYouMean } from './nearest.ts';

/** For rules, which have no `node:path`. Paths use `/` and are relative to the project, whose own folder is `''`. */
export const paths = { basename, contains, dirname, isMarkdown, join, percentDecode, relative, stem } as const;
