import type { ProjectFiles } from '@lorelint/core';
import { ownName } from './names.ts';
import { isCode, sourceTree } from './source-tree.ts';

/** Each captures the name. They are applied to one line of bounded length, less its indentation. */
const DECLARATIONS = [
  // class Order, def charge, func (s *Shop) Charge, CREATE TABLE orders
  /^(?:[\w@()]+ ){0,5}(?:class|interface|enum|struct|trait|record|type|module|object|message|def|fn|fun|func|function\*?|sub|CREATE TABLE(?: IF NOT EXISTS)?) +(?:\([^()]*\) *|self\.)?`?(\w+)/,
  /^(?:(?:export|pub|public|private|static|declare) )*(?:const|let|var|val|#define) +(\w+)/,
  // Order charge(Card card) {, and the same in an interface
  /^(?!(?:return|new|throw|await|else|yield|if|assert|not|raise|with|for|while|from|import)\b)(?:[\w<>[\],.?*&:]+ ){1,8}[*&]?(\w+) ?\(/,
  // private final int retryLimit = 3;
  /^(?:public|private|protected|internal|readonly|static) (?:[\w<>[\],.?]+ ){0,6}(\w+) ?[=;:]/,
  // charge(card) {
  /^(\w+) ?\([^()]*\)(?:: [^=;{]+)? ?\{$/,
  // MAX_RETRIES = 3, self.limit = 3, exports.charge = charge, retryLimit?: number
  /^(?:(?:self|this|exports|module\.exports|\w+\.prototype)\.)?(\w+)(?: = |\??: )/,
  // A member of an enum
  /^([A-Z][A-Z\d_]+)(?:\(.*\))?[,;]?$/,
];
const LONGEST_DECLARATION = 300;

/** The names that a line of code declares, as far as its shape shows in the common languages. */
export function declaredIn(line: string): string[] {
  const code = line.trim().slice(0, LONGEST_DECLARATION);
  return DECLARATIONS.flatMap((pattern) => pattern.exec(code)?.[1] ?? []);
}

/** A source file for each of the names that is declared anywhere: one that is named after it, or else the first. */
export function findDeclarations(
  project: ProjectFiles,
  names: ReadonlySet<string>,
  source: readonly string[],
): Map<string, string> {
  const found = new Map<string, string>();
  if (names.size === 0) return found;
  const note = (name: string, path: string) => names.has(name) && !found.has(name) && found.set(name, path);
  const files = sourceTree(project, source).files.filter(isCode);
  for (const path of files) note(ownName(path), path);
  for (const path of files) {
    if (found.size === names.size) break;
    for (const line of project.read(path)?.split('\n') ?? []) for (const name of declaredIn(line)) note(name, path);
  }
  return found;
}
