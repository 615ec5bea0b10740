// Lints the example, or what follows `npm start --`. Paths are taken from the folder in which npm was called.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const given = process.argv.slice(2);
const args = given.length > 0 ? given : [at('examples/pottery'), '--no-fail'];
const { status } = spawnSync(process.execPath, [at('dist/cli.js'), ...args], {
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exitCode = status ?? 2;
