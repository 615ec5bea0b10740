import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { project } from '../../../test/support/project.ts';
import { createLinter } from './index.ts';

const obsidian = { extends: ['obsidian'] };
const tea = { 'Tea.md': '---\naliases: [Chai]\n---\n' };

test('a config object makes the working folder the project, and paths may be absolute', async () => {
  const base = project({ 'docs/a.md': '[[gone]]', 'docs/b.md': '[[lost]]' });
  const linter = await createLinter({ cwd: base.path('docs'), config: obsidian });
  expect((await linter.lint([base.path('docs/a.md')])).findings).toMatchObject([{ file: 'a.md' }]);
});

test('inside a repository, "/" and .gitignore start at its top, and links that climb out of it are not checked', async () => {
  const base = project({
    '.git/HEAD': '',
    '.gitignore': 'docs/out\n',
    'README.md': '# Top\n',
    'docs/.lorelintrc.yaml': 'extends: [recommended]',
    'docs/out/b.md': '[x](gone.md)',
    'docs/a.md':
      '[a](/README.md#top) [b](/docs/a.md) [c](../../../issues)\n\n[d](../README.md#gone)\n\n[e](../gone.md)',
  });
  expect(await base.lint(['docs'])).toEqual(['a.md:3 no-broken-anchors', 'a.md:5 no-broken-links']);
});

test('symbolic links are targets, and are never linted, looped over or written through', async () => {
  const outside = project({ 'x.md': '[[Chai]]', 'far.md': '' });
  const base = project({ ...tea, 'a.md': '[[x]] [[far]] [[Tea]]' }, obsidian);
  for (const [name, target] of Object.entries({
    loop: base.dir,
    up: '..',
    'x.md': outside.path('x.md'),
    shared: outside.dir,
    'dangling.md': 'nowhere',
    self: 'self',
  })) {
    symlinkSync(target, base.path(name));
  }
  execFileSync('mkfifo', [base.path('pipe.md')]);
  expect(await base.lint(['--fix'])).toEqual([]);
  expect((await base.run(['mv', 'a.md', 'shared/a.md'])).status).toBe(2);
  expect(outside.snapshot()).toEqual({ 'x.md': '[[Chai]]', 'far.md': '' });
});

test.each(['utf8', 'utf16le'])('a fix keeps the byte order mark, the line breaks and %s', async (encoding) => {
  const bytes = (link) => Buffer.from(`\uFEFF🍵 ${link}  \r\nlast`, encoding);
  const base = project({ ...tea, 'a.md': bytes('[[Chai]]') }, obsidian);
  await (await createLinter({ cwd: base.dir })).fix();
  expect(readFileSync(base.path('a.md'))).toEqual(bytes('[[Tea|Chai]]'));
});

test('without satteri, remark gives the same findings', async () => {
  const base = project({ ...tea, 'a.md': '![[Chai]] [[Tea#x]] [a][b]' }, obsidian);
  const lint = async (config) => (await createLinter({ cwd: base.dir, cache: false, config })).lint();
  const expected = await lint({ ...obsidian, parser: 'satteri' });
  vi.doMock('satteri', () => Promise.reject(new Error('not installed')));
  await expect(lint({ ...obsidian, parser: 'satteri' })).rejects.toThrow(/satteri does not load/);
  expect(await lint(obsidian)).toEqual(expected);
  expect(expected.findings).toHaveLength(3);
  vi.doUnmock('satteri');
});

test('a moved folder keeps its mode and its empty folders, and a move that would break a symbolic link is refused', async () => {
  const base = project({ 'x/a.md': '', 'b.md': '' }, obsidian);
  mkdirSync(base.path('x/empty'));
  chmodSync(base.path('x'), 0o700);
  symlinkSync('b.md', base.path('c.md'));
  await base.run(['mv', 'x', 'y']);
  expect([base.has('x'), base.has('y/empty'), statSync(base.path('y')).mode & 0o777]).toEqual([false, true, 0o700]);
  expect((await base.run(['mv', 'b.md', 'd.md'])).stderr).toMatch(/c\.md leads to b\.md/);
});

test('a clock on a day that does not exist is refused', () =>
  expect(createLinter({ cwd: project().dir, now: '2030-02-30' })).rejects.toThrow(/not an ISO date/));

test('reload follows what is detected', async () => {
  const base = project({ 'a.md': '[[gone]]' });
  const linter = await createLinter({ cwd: base.dir });
  base.write({ 'b.md': '' });
  expect(await linter.reload()).toBe(linter);
  base.write({ '.obsidian/app.json': '{}' });
  expect((await linter.reload()).detected).toEqual(['obsidian']);
});
