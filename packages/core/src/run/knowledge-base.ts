import { Unreadable } from '@lorelint/markdown';
import type { KnowledgeBase, ProjectFiles } from '../api/knowledge-base.ts';
import { lazy } from '../collections.ts';
import { readText } from '../host/text.ts';
import { nearestAnchor } from '../links/repair.ts';
import { spellTarget } from '../links/spell.ts';
import { compare, join } from '../paths.ts';
import type { Snapshot } from './snapshot.ts';

export function createKnowledgeBase(
  snapshot: Snapshot,
  root: string,
  exists: boolean,
  paths: () => readonly string[],
): KnowledgeBase {
  const { links } = snapshot;
  const documents = lazy(() => paths().map((path) => snapshot.analysis(path).summary));
  return {
    root,
    exists,
    get documents() {
      return documents();
    },
    document: (path) => snapshot.document(path),
    links: (document) => links.linksOf(document),
    backlinks: (target) => links.backlinks(typeof target === 'string' ? target : target.path),
    resolve: (link, { path }) => links.linkerFor(path).resolve(link, path),
    repair: (link, { path }) => links.repair(link, path),
    spell(path, source, like) {
      const linker = links.linkerFor(source.path);
      const model = linker.resolve(like, source.path);
      const before = model.status === 'found' ? { source: source.path, path: model.path } : undefined;
      return spellTarget(linker, like, source.path, path, before);
    },
    missingAnchor(link, source) {
      if (!link.fragment) return undefined;
      const linker = links.linkerFor(source.path);
      const resolution = linker.resolve(link, source.path);
      const target = resolution.status === 'found' ? snapshot.document(resolution.path) : undefined;
      if (!target || linker.findAnchor(link, target)) return undefined;
      const nearest = nearestAnchor(linker, link, target);
      return nearest === undefined ? { path: target.path } : { path: target.path, nearest };
    },
  };
}

export function createProjectFiles({ layout: { tree }, host }: Snapshot): ProjectFiles {
  return {
    kind: (path) => tree.find(join(path))?.kind,
    list: (folder) => tree.list(join(folder)).toSorted((a, b) => compare(a.name, b.name)),
    under: (folder, { hidden = false } = {}) => tree.walk(join(folder), { hidden }).files,
    stat: (path) => host.stat(join(path)),
    read(path) {
      const { content } = readText(host, join(path));
      return content instanceof Unreadable ? undefined : content.text;
    },
  };
}
