import { noStaleCodeReferences } from './code-references/no-stale-code-references.ts';

export { findDeclarations } from './code-references/declarations.ts';
export type { MissingReference } from './code-references/no-stale-code-references.ts';

export const codeRules = { 'no-stale-code-references': noStaleCodeReferences };
