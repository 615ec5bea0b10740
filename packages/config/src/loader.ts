import { statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileSchema, ConfigError } from '@lorelint/core';
import { within, type ConfigLoader, type Origin } from '@lorelint/core/internal';
import { general } from '@lorelint/rules';
import { BUILT_IN } from './built-in.ts';
import type { ConfigFiles } from './config-files.ts';
import { lineOf } from './data-files.ts';
import { RUNTIME_SCHEMA } from './schema.ts';

/** Resolves names from the file that wrote them, or from `cwd` when no file did. */
export function createLoader(files: ConfigFiles, cwd: string): ConfigLoader {
  const validated = new WeakSet<object>();
  return {
    plugins: [general],
    presetNames: Object.keys(BUILT_IN),
    lineOf,

    async load(kind, name, from) {
      const builtIn = kind !== 'remark plugin' && Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
      if (builtIn) return { value: await builtIn(), origin: { name, path: [] }, trusted: true };
      const importer = from.file ?? join(cwd, 'index.js');
      const file = isPath(name) ? findFile(name, importer, from) : await findPackage(name, importer);
      return file === undefined ? undefined : files.load(file);
    },

    async validate(config, origin) {
      if (typeof config !== 'object' || config === null || Array.isArray(config)) {
        throw new ConfigError(
          'A config must be an object, such as { extends: ["recommended"] }. In code, export it as the default.',
          origin,
        );
      }
      if (validated.has(config) || isOnlyNames(config)) return;
      const [fault] = (await compileSchema(RUNTIME_SCHEMA, 'key'))(config);
      if (fault) throw new ConfigError(fault.message, within(origin, ...fault.path));
      validated.add(config);
    },
  };
}

/** The commonest config needs no schema, and so saves the time of loading the validator. */
function isOnlyNames({
  $schema = '',
  extends: presets = [],
  ...rest
}: {
  $schema?: unknown;
  extends?: unknown;
}): boolean {
  return (
    Object.keys(rest).length === 0 &&
    Array.isArray(presets) &&
    [$schema, ...(presets as unknown[])].every((name) => typeof name === 'string')
  );
}

const isPath = (name: string) => /^\.\.?(?:[/\\]|$)/.test(name) || isAbsolute(name);

const isFile = (path: string) => {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
};

function findFile(name: string, importer: string, from: Origin): string {
  const path = resolve(dirname(importer), name);
  const extensions = ['.ts', '.mts', '.js', '.mjs', '.cjs'];
  const file = [path, ...extensions.flatMap((extension) => [path + extension, join(path, `index${extension}`)])].find(
    isFile,
  );
  if (file === undefined) throw new ConfigError(`There is no file "${name}".`, from);
  return file;
}

async function findPackage(name: string, importer: string): Promise<string | undefined> {
  const { moduleResolve } = await import('import-meta-resolve');
  for (const condition of ['import', 'require']) {
    try {
      const url = moduleResolve(name, pathToFileURL(importer), new Set(['node', condition]));
      if (url.protocol === 'file:') return fileURLToPath(url);
    } catch {
      // The caller reports the name as unknown.
    }
  }
  return undefined;
}
