import { describe, expect, test } from 'vitest';
import { inMemory, LINK_RULES, meta, vault, withRules } from './engine.fixture.ts';
import { createEngine, createMemoryHost } from './index.ts';

test('handlers run in document order, with exits after children', async () => {
  const seen = [];
  const log = (name) => (node, parent) => seen.push(`${name} ${node.type} in ${parent?.type}`);
  await withRules(
    { 'a.md': '*a*' },
    { r: { meta, create: () => ({ emphasis: log('enter'), text: log('enter'), 'emphasis:exit': log('exit') }) } },
  ).linter.lint();
  expect(seen).toEqual(['enter emphasis in paragraph', 'enter text in emphasis', 'exit emphasis in paragraph']);
});

test('a rule that throws costs one finding, which no comment silences', async () => {
  const fail = () => {
    throw new Error('cracked');
  };
  const rules = {
    a: { meta, create: () => ({ text: fail }) },
    b: { meta, check: fail },
    c: { meta, collect: fail, check: ({ documents, collected }) => documents.map(collected) },
    d: { meta, create: ({ report }) => report({ messageId: 'typo' }) },
  };
  const { findings } = await withRules({ 'a.md': '<!-- lorelint-disable-file -->\n\na\n\nb' }, rules).linter.lint();
  expect(findings.map(({ file, ruleId, subject }) => `${file} ${ruleId} ${subject}`).sort()).toEqual([
    '. rule-error t/b',
    'a.md rule-error t/a',
    'a.md rule-error t/c',
    'a.md rule-error t/d',
  ]);
});

test('only a changed file is parsed again, and rules that share a collector share its run', async () => {
  const parsed = [];
  const collect = ({ path }) => parsed.push(path);
  const { linter, host } = withRules(
    { 'a.md': '', 'b.md': '' },
    { x: { meta, collect, check() {} }, y: { meta, collect, check() {} } },
  );
  await linter.lint();
  host.set('b.md', 'new');
  await linter.lint();
  expect(parsed).toEqual(['a.md', 'b.md', 'b.md']);
});

test('unsaved text stands in for a file, for one call or until it is taken back', async () => {
  const { linter, found } = vault({ 'a.md': '[[b#Lid]]', 'b.md': '# Lid' });
  expect((await linter.lintText('[[a]] [[gone]]', { path: 'new/c.md' })).findings).toMatchObject([
    { file: 'new/c.md', subject: 'gone' },
  ]);
  expect(await found()).toEqual([]);
  linter.setText('b.md', '# Lip');
  expect(await found()).toEqual(['a.md:1 no-broken-anchors']);
  linter.setText('b.md', undefined);
  expect(await found()).toEqual([]);
});

test('an unreadable file costs one finding, and links to it hold', async () => {
  expect(await vault({ 'a.md': '[[b#x]]', 'b.md': new Uint8Array([0xe9]) }).found()).toEqual(['b.md unreadable-file']);
});

test('fingerprints never change between releases, nor with the line', async () => {
  const prints = async (text) =>
    (await vault({ 'a.md': text }).linter.lint()).findings.map(({ fingerprint }) => fingerprint);
  expect(await prints('[[x]] [[x]]')).toEqual(['1c97dacf999110c8ea77', '1c97dacf99476f05f10e']);
  expect(await prints('# New\n\n[[x]]\n\n[[x]]')).toEqual(await prints('[[x]] [[x]]'));
});

describe('inline comments', () => {
  const lines = async (text, rules = {}) =>
    (await inMemory({ 'a.md': text }, { links: 'obsidian', rules: { ...LINK_RULES, ...rules } }).found()).map(
      (finding) => finding.slice(4),
    );

  test.each([
    ['<!-- lorelint-disable-next-line no-broken-links -- a, reason -->\n\n[[x]]\n[[y]]', [':4 no-broken-links']],
    ['[[x]] %% lorelint-disable-line %%\n[[y]]', [':2 no-broken-links']],
    [
      '<!-- lorelint-disable -->\n[[x]]\n<!-- lorelint-enable no-broken-links -->\n[[y]] [[#z]]',
      [':4 no-broken-links'],
    ],
    ['---\nup: "[[x]]" # lorelint-disable-line\nnote: "# lorelint-disable-file"\n---\n[[y]]', [':5 no-broken-links']],
    ['`<!-- lorelint-disable-file -->` [[x]]', [':1 no-broken-links']],
    ['<!-- lorelint-disable-nextline -->\n[[x]]', [':1 valid-disables', ':2 no-broken-links']],
    ['<!-- lorelint-disable no-such-rule -->', [':1 valid-disables']],
  ])('%j', async (text, expected) => expect(await lines(text)).toEqual(expected));

  test('a finding with no position yields only to disable-file', async () => {
    expect(await lines('<!-- lorelint-disable -->', { 'no-orphans': 1 })).toEqual([' no-orphans']);
    expect(await lines('<!-- lorelint-disable-file no-orphans -->', { 'no-orphans': 1 })).toEqual([]);
  });

  test('unused ones are reported on request, rule by rule', async () => {
    const text =
      '<!-- lorelint-disable-next-line no-broken-links, no-broken-anchors -->\n[[x]]\n\n<!-- lorelint-disable -->';
    expect(await lines(text, { 'no-unused-disables': 1 })).toEqual([':1 no-unused-disables', ':4 no-unused-disables']);
  });
});

test('a file or folder that cannot be opened costs one finding each', async () => {
  const host = createMemoryHost({ 'a.md': '', 'b.md': '', 'shut/c.md': '' });
  const deny = (name, allowed) => (path) => {
    if (path === name) throw new Error('Permission denied.');
    return allowed(path);
  };
  const { findings } = await createEngine({
    host: { ...host, read: deny('b.md', host.read), list: deny('shut', host.list) },
    config: {},
  }).lint();
  expect(findings).toMatchObject(
    ['b.md', 'shut'].map((file) => ({ file, ruleId: 'unreadable-file', message: 'Permission denied.' })),
  );
});

test('a rule that is async, or changes a summary, fails the same on every run', async () => {
  const rules = {
    late: { meta, create: () => ({ text: () => Promise.reject(new Error('cracked')) }) },
    sorting: { meta, check: ({ documents }) => documents[0].frontmatter.data.tags.sort() },
  };
  const { found } = withRules({ 'a.md': '---\ntags: [b, a]\n---\nText' }, rules);
  expect([await found(), await found()]).toEqual(Array(2).fill(['. rule-error', 'a.md rule-error']));
});

test('a collector that reads its options runs for each rule that has it', async () => {
  const collect = (_, { word } = {}) => word;
  const rule = (word) => ({
    meta: { ...meta, options: { word: { default: word } } },
    collect,
    check: ({ documents, collected, report }) =>
      report({ file: '', messageId: 'found', subject: collected(documents[0]) }),
  });
  const { findings } = await withRules({ 'a.md': '' }, { x: rule('one'), y: rule('two') }).linter.lint();
  expect(findings.map(({ subject }) => subject)).toEqual(['one', 'two']);
});

test('nothing is written while there is unsaved text', async () => {
  const { linter } = vault({ 'a.md': '[[b]]', 'b.md': '' });
  linter.setText('a.md', '');
  await expect(linter.move('b.md', 'c.md')).rejects.toThrow(/unsaved text/);
  expect((await linter.move('b.md', 'c.md', { dryRun: true })).changes).toHaveLength(1);
});
