// Installs what the scripts need, on a machine that has only Node and npm. It does nothing if that is already done.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => (existsSync(new URL(path, root)) ? readFileSync(new URL(path, root), 'utf8') : undefined);

function run(command) {
  // Standard output is kept for the results of the script that follows.
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, CI: 'true', npm_config_loglevel: 'warn' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes('--bundler-only')) {
  // An install from a git URL needs no workspace, since the bundle is built straight from the source.
  if (!read('node_modules/tsdown/package.json'))
    run('npm install --include=dev --ignore-scripts --no-save --no-package-lock --global=false');
} else if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  run(
    `npm exec --yes -- ${JSON.parse(read('package.json')).packageManager} install --frozen-lockfile --ignore-scripts`,
  );
}
