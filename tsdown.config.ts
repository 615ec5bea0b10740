import { defineConfig } from 'tsdown';
import { BUILD_OPTIONS } from './scripts/build-options.ts';
import { bundledLicenses } from './scripts/licenses.ts';
import { SOURCES } from './scripts/workspace.ts';

/** The packages that a plain run loads. Finding and linking their many files would double the time to start. */
const ON_EVERY_RUN =
  /^(?:ajv|ajv-formats|commander|entities|fastest-levenshtein|github-slugger|ignore|picocolors|picomatch|toml-eslint-parser|yaml)(?:\/|$)/;

/** The distributable: every workspace package in one bundle. */
export default defineConfig({
  ...BUILD_OPTIONS,
  entry: ['index', 'core', 'presets', 'rule-tester', 'cli'].map((name) => `src/${name}.ts`),
  alias: SOURCES,
  deps: { alwaysBundle: (id, importer) => ON_EVERY_RUN.test(id) && !importer?.endsWith('.d.ts'), onlyBundle: false },
  plugins: [bundledLicenses()],
  dts: true,
});
