/** For Lorelint's own packages, which are released together. Nothing here is promised to last. */

export { lazy, remember } from './collections.ts';
export type { ConfigLoader, Loaded, ProjectConfig } from './config/loader.ts';
export { isPlugin } from './config/registry.ts';
export { assemble } from './engine.ts';
export { formatPath, messageOf, within, type Origin } from './errors.ts';
export { FileTree } from './host/file-tree.ts';
export { toInstant } from './host/instant.ts';
export { compare } from './paths.ts';
export { toResult } from './run/result.ts';
export { Session, type AnalysisCache, type Stored } from './run/session.ts';
export { applyEdits } from './fix/edits.ts';
