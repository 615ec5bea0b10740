import { relative } from 'node:path';
import { defineConfig } from 'tsdown';
import { BUILD_OPTIONS } from './build-options.ts';
import { manifestOf, ROOT } from './workspace.ts';

/** Builds the workspace package in the working folder, by itself. */
export default defineConfig({
  ...BUILD_OPTIONS,
  cwd: process.cwd(),
  entry: Object.values(manifestOf(relative(ROOT, process.cwd())).exports),
  deps: { neverBundle: /^@lorelint\// },
  dts: true,
});
