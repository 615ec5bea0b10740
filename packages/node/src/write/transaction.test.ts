import * as fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { project } from '../../../../test/support/project.ts';
import { recover, writeAll } from './transaction.ts';

const FILES = { 'a.md': 'A', 'b.md': 'B', 'x/c.md': 'C', 'x/d.png': 'D', 'e.md': 'E', 'f.md': 'F', 'g.md': 'G' };
const GROUPS = [
  [{ from: 'a.md', to: 'a.md', before: 'A', after: 'A2' }],
  [{ from: 'b.md', to: 'new/deep/b.md', before: 'B', after: 'B2' }],
  [{ from: 'x/c.md', to: 'x/C.md' }],
  [{ from: 'x/d.png', to: 'y/d.png' }],
  [{ from: 'e.md', before: 'E' }],
  [{ to: 'made.md', after: 'M' }],
  [
    { from: 'f.md', to: 'g.md' },
    { from: 'g.md', to: 'f.md' },
  ],
];
const ALL = GROUPS.flat();

/** A file system on which the calls for which `fails` holds find the disk full. A failing write leaves half its bytes. */
function faulty(fails) {
  const state = { calls: 0 };
  const wrap = ([name, call]) => [
    name,
    (...args) => {
      if (!fails(++state.calls)) return call(...args);
      if (name === 'writeFileSync') call(args[0], args[1].slice(0, 1));
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', errno: -28 });
    },
  ];
  return {
    state,
    fs: Object.fromEntries(
      Object.entries(fs)
        .filter(([name]) => name.endsWith('Sync'))
        .map(wrap),
    ),
  };
}

function attempt(base, changes, broken) {
  try {
    writeAll(base.dir, changes, broken);
    return undefined;
  } catch (error) {
    return error;
  }
}

test('every kind of change lands, and modes and times stay', () => {
  const base = project(FILES);
  fs.chmodSync(base.path('a.md'), 0o640);
  fs.utimesSync(base.path('x/d.png'), 1e9, 1e9);
  writeAll(base.dir, ALL);
  expect(base.snapshot()).toEqual({
    'a.md': 'A2',
    new: null,
    'new/deep': null,
    'new/deep/b.md': 'B2',
    x: null,
    'x/C.md': 'C',
    y: null,
    'y/d.png': 'D',
    'made.md': 'M',
    'f.md': 'G',
    'g.md': 'F',
  });
  expect([fs.statSync(base.path('a.md')).mode & 0o777, fs.statSync(base.path('y/d.png')).mtimeMs]).toEqual([
    0o640, 1e12,
  ]);
});

test.each([
  ['one call fails', (at) => (call) => call === at],
  ['the process is killed, so that every later call fails', (at) => (call) => call >= at],
])('nothing is lost at any step where %s', (_, failing) => {
  const property = fc.property(fc.shuffledSubarray(GROUPS, { minLength: 1 }), (groups) => {
    const changes = groups.flat();
    const whole = project(FILES);
    const before = whole.snapshot();
    const counter = faulty(() => false);
    writeAll(whole.dir, changes, counter.fs);
    const after = whole.snapshot();

    for (let at = 1; at <= counter.state.calls; at++) {
      const base = project(FILES);
      const error = attempt(base, changes, faulty(failing(at)).fs);
      for (const [path, text] of Object.entries(base.snapshot())) {
        if (!path.startsWith('.lorelint-journal')) expect([before[path], after[path]]).toContain(text);
      }
      recover(base.dir);
      expect(base.snapshot()).toEqual(error ? before : after);
      if (error) expect(error.message).toMatch(/no space left on device/);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 3, examples: [[GROUPS]] });
});

test('recovery leaves alone a file that was edited after the kill', () => {
  const base = project(FILES);
  const killed = faulty(() => base.has('made.md'));
  attempt(base, [...GROUPS[0], ...GROUPS[5]], killed.fs);
  expect(base.read('a.md')).toBe('A2');
  recover(base.write({ 'a.md': 'mine' }).dir);
  expect([base.read('a.md'), base.has('made.md')]).toEqual(['mine', false]);
});

test.each([
  ['a changed file', (base) => base.write({ 'e.md': 'edited' }), /e\.md: it has changed since/],
  ['a read-only file', (base) => fs.chmodSync(base.path('e.md'), 0o444), /e\.md: it is read-only/],
  ['a file in the way', (base) => base.write({ 'made.md': 'mine' }), /made\.md: it already exists/],
  ['a symbolic link on the way', (base) => fs.symlinkSync(project().dir, base.path('new')), /symbolic link/],
  ['another writer', (base) => fs.mkdirSync(base.path(`.lorelint-journal-${process.ppid}`)), /another Lorelint/],
])('%s leaves everything as it was', (_, prepare, cause) => {
  const base = project(FILES);
  prepare(base);
  const before = base.snapshot();
  expect(attempt(base, ALL, fs).message).toMatch(cause);
  expect(base.snapshot()).toEqual(before);
});

test('a journal that was copied in is not acted on', () => {
  const plan = JSON.stringify({ inode: 1, steps: [{ path: 'planted.md', before: 'x' }], folders: [] });
  const base = project({ '.lorelint-journal-99999999/plan.json': plan, '.lorelint-journal-99999999/0.old': 'x' });
  expect(() => recover(base.dir)).toThrow(/copied from elsewhere/);
  expect(base.has('planted.md')).toBe(false);
});
