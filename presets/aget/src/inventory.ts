import { groupBy, paths, type BaseContext } from '@lorelint/core';

export interface Inventory {
  /** The Markdown files at any depth. */
  readonly files: number;
  /** The first-level folders, each with the Markdown files at any depth in it. */
  readonly folders: readonly { readonly name: string; readonly files: number }[];
  /** The size of the files of every type. */
  readonly bytes: number;
}

export function takeInventory({ kb: { root, documents }, files }: BaseContext): Inventory {
  const byFolder = groupBy(documents, ({ path }) => paths.relative(root, path).split('/')[0]);
  const isListed = (name: string) => byFolder.has(name) || !(name.startsWith('.') || name === 'node_modules');
  return {
    files: documents.length,
    folders: files
      .list(root)
      .filter(({ name, kind, symlink }) => kind === 'folder' && !symlink && isListed(name))
      .map(({ name }) => ({ name, files: byFolder.get(name)?.length ?? 0 })),
    bytes: files.under(root, { hidden: true }).reduce((sum, path) => sum + (files.stat(path)?.size ?? 0), 0),
  };
}
