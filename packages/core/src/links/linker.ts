import { PLACEHOLDER, type DocumentSummary, type Heading } from '@lorelint/markdown';
import type { Dialect, LinkSpace, LinkTarget, Resolver } from '../api/dialect.ts';
import type { Resolution } from '../api/knowledge-base.ts';
import { groupBy, remember } from '../collections.ts';
import { foldedName, type FileTree } from '../host/file-tree.ts';
import { basename } from '../paths.ts';
import { isWiki, MISSING, UNCHECKED } from './targets.ts';

const URL = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

const nameIndexes = new WeakMap<readonly string[], Map<string, string[]>>();

/** Files by folded name. The index lasts as long as the list does, which is while no file comes or goes. */
function indexByName(files: readonly string[]): ReadonlyMap<string, readonly string[]> {
  return remember(nameIndexes, files, () => groupBy(files, (path) => foldedName(basename(path))));
}

/** Follows links in one dialect under one root. */
export class Linker {
  readonly dialect: Dialect;
  readonly tree: FileTree;
  readonly space: LinkSpace;
  readonly resolver: Resolver;

  constructor(dialect: Dialect, root: string, tree: FileTree, contents: Pick<LinkSpace, 'document' | 'documents'>) {
    let files: readonly string[] | undefined;
    let index: ReturnType<typeof indexByName> | undefined;
    this.dialect = dialect;
    this.tree = tree;
    this.space = {
      ...contents,
      root,
      repositoryRoot: tree.pathInRepository === undefined ? undefined : tree.repositoryRoot,
      find: (path, options) => tree.find(path, options),
      files: () => (files ??= tree.walk(root, { targets: true }).files),
      named: (name) => (index ??= indexByName(this.space.files())).get(foldedName(name)) ?? [],
    };
    this.resolver = dialect.createResolver(this.space);
  }

  resolve(link: LinkTarget, source: string): Resolution {
    const { kind, target, fragment } = link;
    if (target === '') {
      if (fragment !== undefined) return { status: 'found', path: source, kind: 'file' };
      // `[note]: <> (text)` is a common way to write a comment.
      return kind === 'definition' ? UNCHECKED : MISSING;
    }
    if (isWiki(link) ? target.includes('://') : URL.test(target)) return UNCHECKED;
    const resolution = this.resolver.resolve(link, source);
    return resolution.status === 'missing' && PLACEHOLDER.test(target) ? UNCHECKED : resolution;
  }

  /** As `Dialect.findAnchor`, with `true` wherever there is nothing to check. */
  findAnchor(link: LinkTarget, document: DocumentSummary | undefined): Heading | boolean {
    const fragment = link.fragment?.replace(/:~:.*/, '');
    if (!fragment || !document || document.unreadable) return true;
    return (
      this.dialect.findAnchor({ kind: link.kind, target: link.target, fragment }, document) ||
      PLACEHOLDER.test(fragment)
    );
  }
}
