import { cpSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { project } from '../../../test/support/project.ts';

const NOW = ['--now', '2030-01-01'];
const CONFIG = { extends: ['aget'] };
const daysAgo = (days) => new Date(Date.UTC(2030, 0, 1) - days * 86_400_000).toISOString();

/** Twenty files with a README among them. Each `[count, days]` ages some, and the others date from yesterday. */
function aged(groups, config = CONFIG) {
  const files = Array.from({ length: 20 }, (_, index) => [`knowledge/${index < 19 ? index : 'README'}.md`, 'Tea\n']);
  const base = project({}, config);
  for (const [count, days] of [...groups, [20, 1]])
    base.commit(daysAgo(days), Object.fromEntries(files.splice(0, count)));
  return base;
}

async function reportOf(base) {
  const { status, stdout } = await base.run(['report', 'aget', '--format', 'json', ...NOW]);
  expect(status).toBe(0);
  const [{ text, data }] = JSON.parse(stdout).reports;
  return { text, ...data };
}

const onRoot = async (base) => (await base.lint(NOW)).filter((finding) => finding.startsWith('knowledge '));

test.each([
  [5, 91, 'OK', []],
  [2, 181, 'OK', []],
  [6, 91, 'WARN', ['knowledge aget/stale-share']],
  [5, 181, 'WARN', ['knowledge aget/stale-share']],
  [11, 91, 'CRITICAL', ['knowledge aget/stale-share-critical']],
  [6, 181, 'CRITICAL', ['knowledge aget/stale-share-critical']],
])('%i of 20 files at %i days is %s, in the report and in a lint', async (count, days, status, findings) => {
  const base = aged([[count, days]]);
  expect((await reportOf(base)).text).toContain(`Health Status: ${status}\n`);
  expect(await onRoot(base)).toEqual(findings);
  expect((await base.run(NOW)).status).toBe(status === 'CRITICAL' ? 1 : 0);
});

test('each share gives one alert, at the gravest level that it passes', async () => {
  const { alerts, staleness, score } = await reportOf(
    aged([
      [3, 200],
      [8, 100],
    ]),
  );
  expect(alerts).toEqual([
    { level: 'CRITICAL', message: '11 of 20 files (55%) are over 90 days old, and the limit is 50%.' },
    { level: 'WARN', message: '3 of 20 files (15%) are over 180 days old, and the limit is 10%.' },
  ]);
  expect(staleness).toEqual([
    { days: 90, count: 11, percent: 55 },
    { days: 180, count: 3, percent: 15 },
  ]);
  expect(score).toEqual({ total: 79, structure: 20, freshness: 39, frontmatter: 20 });
});

test('a base with no fault scores 100', async () => {
  expect((await reportOf(aged([]))).text).toMatch(/Score: 100\/100 .*\n\nHealth Status: OK\nAlerts:\n {2}none\n$/);
});

test('a missing base is CRITICAL, scores 0 and fails nothing', async () => {
  const base = project({}, CONFIG);
  const { status, score, alerts } = await reportOf(base);
  expect([status, score.total, alerts.length]).toEqual(['CRITICAL', 0, 1]);
  expect(await base.lint()).toEqual(['knowledge aget/kb-exists']);
  expect((await base.run()).status).toBe(0);
});

test('an empty base is 0% stale, and lacks only its README', async () => {
  const { text, status, score } = await reportOf(project({ 'knowledge/.gitkeep': '' }, CONFIG));
  expect(text).toContain('  >90 days:  0 (0%)\n  >180 days: 0 (0%)\n');
  expect([status, score.total]).toEqual(['WARN', 90]);
});

test('front matter costs points and never changes the status', async () => {
  const base = aged([]).commit(daysAgo(1), {
    'knowledge/0.md': '---\nstatus: odd\nvalidated_count: x\n---\n',
    'knowledge/1.md': '---\nstatus: [\n---\n',
  });
  expect(await reportOf(base)).toMatchObject({ status: 'OK', score: { total: 98, frontmatter: 18 } });
  expect((await base.run(NOW)).status).toBe(0);
});

test('a shallow clone is WARN, and says why', async () => {
  const clone = project();
  clone.git(['clone', '--depth=1', pathToFileURL(aged([[19, 400]]).dir).href, '.']);
  const { status, alerts, staleness, score, text } = await reportOf(clone);
  expect([status, staleness, score.total]).toEqual(['WARN', null, null]);
  expect(alerts).toEqual([{ level: 'WARN', message: expect.stringContaining('shallow clone') }]);
  expect(text).toContain('Staleness:\n  unknown\n');
  expect(await clone.lint(NOW)).toEqual(['knowledge aget/stale-share']);
});

test('the report follows the options of the rules', async () => {
  const shared = { staleDays: 30, criticalStalePercent: 80 };
  const rules = { 'aget/stale-share': ['warn', shared], 'aget/stale-share-critical': ['error', shared] };
  const base = aged([[15, 31]], { ...CONFIG, rules });
  expect((await reportOf(base)).text).toMatch(/>30 days: {2}15 \(75%\)[^]*Health Status: WARN/);
  expect(await onRoot(base)).toEqual(['knowledge aget/stale-share']);
});

test('the inventory counts Markdown by first-level folder, and the size of everything', async () => {
  const files = {
    'docs/kb/README.md': '',
    'docs/kb/a/1.md': '',
    'docs/kb/a/deep/2.md': new Uint8Array([0xff, 0x00, 0xc3]),
    'docs/kb/b/limits.yaml': 'x'.repeat(2000),
    'docs/kb/.cache/3.md': 'x'.repeat(45),
    'docs/other.md': 'x',
  };
  const health = await reportOf(project(files, { extends: [{ preset: 'aget', root: 'docs/kb' }] }));
  expect(health).toMatchObject({ files: 3, bytes: 2048 });
  expect(health.text).toMatch(/Directory: docs\/kb\/[^]*Subdirectories: a, b\n[^]* {4}a: 2\n {4}b: 0\n/);
});

test.each([
  [1023, '1023B'],
  [1025, '1.1K'],
  [10_239, '10K'],
  [98_000, '96K'],
  [1_048_575, '1.0M'],
])('%i bytes are %s', async (bytes, size) => {
  const base = project({ 'knowledge/data.bin': new Uint8Array(bytes) }, CONFIG);
  expect((await reportOf(base)).text).toContain(`Disk Usage: ${size}\n`);
});

test('the example gives the report on the preset’s page, and is never written to', async () => {
  const base = project();
  cpSync('examples/aget', base.dir, { recursive: true });
  const latest = ['knowledge/patterns/slow-cooling.md', 'knowledge/thresholds/humidity.md'];
  const fresh = Object.fromEntries(latest.map((path) => [path, base.read(path)]));
  base.commit(daysAgo(120), Object.fromEntries(latest.map((path) => [path, null]))).commit(daysAgo(10), fresh);
  const before = base.snapshot();

  expect(await base.lint([...NOW, '--fix-unsafe'])).toEqual([
    'knowledge aget/readme',
    'knowledge aget/stale-share',
    'knowledge/REFERENCE_cones.md aget/stale-file',
    'knowledge/patterns/slow-cooling.md:3 aget/frontmatter',
    'knowledge/patterns/wax-resist.md aget/stale-file',
    'knowledge/thresholds/humidity.md:2 aget/frontmatter',
    'knowledge/thresholds/humidity.md:3 aget/frontmatter',
  ]);
  const { stdout } = await base.run(['report', 'aget', '--write', ...NOW]);
  expect(readFileSync('docs/presets/aget.md', 'utf8')).toContain(`\`\`\`text\n${stdout}\`\`\``);
  expect(base.snapshot()).toEqual(before);
});
