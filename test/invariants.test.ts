import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { rolldown } from 'rolldown';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { manifestOf, PACKAGES, ROOT, sourceFiles, SOURCES } from '../scripts/workspace.ts';
import { project } from './support/project.ts';

const root = manifestOf('.');
/** From the syntax tree: `ts.preProcessFile` only scans, and loses its place after some regular expressions. */
function specifiersIn(node) {
  const isDynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  const specifier = isDynamic ? node.arguments[0] : (node.moduleSpecifier ?? node.argument?.literal);
  const found = specifier && ts.isStringLiteral(specifier) ? [specifier.text] : [];
  node.forEachChild((child) => void found.push(...specifiersIn(child)));
  return found;
}
const importsOf = (folder) =>
  sourceFiles(folder).flatMap((file) =>
    specifiersIn(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)).map((name) =>
      name.startsWith('.') ? relative(ROOT, resolve(dirname(file), name)) : name,
    ),
  );
const packageOf = (name) => (name === 'mdast' ? '@types/mdast' : /^(?:@[^/]+\/)?[^/]+/.exec(name)[0]);
const PRESETS = PACKAGES.filter((folder) => folder.startsWith('presets/'));

describe.each(PACKAGES)('%s', (folder) => {
  const outside = importsOf(folder).filter((name) => !name.startsWith(`${folder}/`));
  const { dependencies, optionalDependencies, version } = manifestOf(folder);
  const declared = { ...dependencies, ...optionalDependencies };

  test('declares exactly what it imports', () => {
    const used = outside.filter((name) => !isBuiltin(name)).map(packageOf);
    expect([...new Set(used)].sort()).toEqual(Object.keys(declared).sort());
  });

  test("has the root's version and its ranges", () => {
    const thirdParty = Object.fromEntries(Object.entries(declared).filter(([name]) => !name.startsWith('@lorelint/')));
    expect({ version, ...root.dependencies, ...root.optionalDependencies }).toMatchObject({
      version: root.version,
      ...thirdParty,
    });
  });
});

test('the root has no dependency that no package needs', () => {
  const needed = new Set(PACKAGES.flatMap((folder) => Object.keys(manifestOf(folder).dependencies)));
  expect(Object.keys(root.dependencies).filter((name) => !needed.has(name))).toEqual([]);
});

test.each(['packages/markdown', 'packages/core', 'packages/rules', ...PRESETS])(
  '%s needs nothing from Node',
  (folder) => {
    expect(importsOf(folder).filter(isBuiltin)).toEqual([]);
  },
);

test('the core knows no rule and no preset', () => {
  expect(new Set(importsOf('packages/core').filter((name) => name.startsWith('@lorelint/')))).toEqual(
    new Set(['@lorelint/markdown']),
  );
});

test.each(['packages/rules', ...PRESETS])("%s uses only what a stranger's plugin can", (folder) => {
  expect(importsOf(folder).filter((name) => /^@lorelint\/(?!core$|rules$)/.test(name))).toEqual([]);
});

test('the engine and the presets bundle for a browser, and run with nothing of Node', async () => {
  const entry = project({
    'main.js': `import { createEngine, createMemoryHost } from '@lorelint/core';
      import * as presets from '@lorelint/config/presets';
      globalThis.presets = presets;
      const host = createMemoryHost({ 'a.md': '---\\na: { b: 1 }\\n---\\n[[gone]]' });
      globalThis.result = createEngine({ host, config: { extends: [presets.obsidian] } }).lint();`,
  });
  const warnings = [];
  const bundle = await rolldown({
    input: join(entry.dir, 'main.js'),
    platform: 'browser',
    // The `worker` builds of some packages are the ones that need no DOM.
    resolve: { alias: SOURCES, conditionNames: ['worker', 'browser', 'import', 'default'] },
    external: ['satteri'],
    onwarn: ({ message }) => warnings.push(message),
  });
  const [{ code }] = (await bundle.generate({ format: 'iife', codeSplitting: false })).output;
  const context = createContext({ TextEncoder, TextDecoder, Uint8Array, performance, atob });
  runInContext(code, context);
  expect([warnings, (await context.result).findings.map(({ subject }) => subject)]).toEqual([[], ['gone']]);
});
