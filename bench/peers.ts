import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/workspace.ts';
import type { Task } from './measure.ts';

const VERSIONS = { rumdl: '0.2.75', 'markdownlint-cli2': '0.22.1', eslint: '10.17.0', '@eslint/markdown': '9.0.0' };

const ESLINT_CONFIG = `import markdown from '@eslint/markdown';
export default [...markdown.configs.recommended, { files: ['**/*.md'], language: 'markdown/gfm', languageOptions: { frontmatter: 'yaml' } }];
`;

/** Installs the other linters apart from the workspace, and gives a task for each, with its default rules. */
export function installPeers(): Task[] {
  const folder = join(ROOT, 'node_modules/.cache/bench-peers');
  const modules = join(folder, 'node_modules');
  if (!existsSync(join(modules, '.package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: VERSIONS }));
    writeFileSync(join(folder, 'eslint.config.mjs'), ESLINT_CONFIG);
    execSync('npm install --prefix .', { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  // The binary itself, since its npm wrapper would add the start of Node to its time.
  const rumdl =
    readdirSync(join(modules, '@rumdl'))
      .map((name) => join(modules, '@rumdl', name, 'rumdl'))
      .find(existsSync) ?? 'rumdl';
  return [
    { name: 'rumdl, no cache', command: [rumdl, 'check', '--no-cache', '.'] },
    { name: 'markdownlint-cli2', command: [process.execPath, join(modules, '.bin/markdownlint-cli2'), '**/*.md'] },
    {
      name: 'ESLint with @eslint/markdown',
      command: [
        process.execPath,
        join(modules, '.bin/eslint'),
        '--config',
        join(folder, 'eslint.config.mjs'),
        '**/*.md',
      ],
    },
  ];
}
