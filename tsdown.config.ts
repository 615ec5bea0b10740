import { defineConfig } from 'tsdown';
import { BUILD_OPTIONS } from './scripts/build-options.ts';
import { SOURCES } from './scripts/workspace.ts';

/** The distributable: every workspace package in one bundle, with its third-party dependencies left outside. */
export default defineConfig({
  ...BUILD_OPTIONS,
  entry: ['index', 'core', 'presets', 'rule-tester', 'cli'].map((name) => `src/${name}.ts`),
  alias: SOURCES,
  dts: true,
});
