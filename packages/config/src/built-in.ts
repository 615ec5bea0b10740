import type { Plugin, Preset } from '@lorelint/core';

const wikis = () => import('@lorelint/wikis');

/** Each is imported only when a config names it. A plugin gives all of its presets. */
export const BUILT_IN: Readonly<Record<string, () => Promise<Preset | Plugin>>> = {
  recommended: async () => (await wikis()).recommended,
  obsidian: async () => (await wikis()).obsidian,
  foam: async () => (await wikis()).foam,
  quartz: async () => (await wikis()).quartz,
};
