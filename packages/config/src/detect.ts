import { paths, type Host } from '@lorelint/core';
import { FileTree } from '@lorelint/core/internal';

export type Detected = string | { readonly preset: string; readonly root: string };

/** Picks presets from what a project holds: one for the way that its links work, and any for the formats in it. */
export function detectPresets(host: Host): Detected[] {
  const tree = new FileTree(host);
  return linkPresets(tree);
}

function linkPresets(tree: FileTree): Detected[] {
  const has = (path: string) => tree.find(path) !== undefined;
  const at = (preset: string, root: string) => (root === '' ? preset : { preset, root });

  if (has('quartz.config.ts'))
    return ['recommended', ...['content', 'docs'].filter(has).map((root) => at('quartz', root))];
  if (has('.obsidian')) return ['obsidian'];
  if (has('.foam') || has('.vscode/foam.json')) return ['foam'];

  const inner = tree.walk('').folders.flatMap((folder) => {
    const preset = has(paths.join(folder, '.obsidian'))
      ? 'obsidian'
      : has(paths.join(folder, '.foam'))
        ? 'foam'
        : undefined;
    return preset ? [at(preset, folder)] : [];
  });
  return ['recommended', ...inner];
}
