import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../../../test/support/project.ts';

const open = { extends: ['agent-skills'] };
const claudeCode = { extends: ['agent-skills/claude-code'] };
const skill = (name, more = '') => `---\nname: ${name}\ndescription: Brews tea.\n${more}---\n`;

test.each([open, claudeCode])('$extends lints every SKILL.md but the copies in worktrees', async (config) => {
  const linted = [
    '.agents/skills/a',
    '.claude/skills/a',
    '.claude/skills/group/a',
    'app/.agents/skills/a',
    'app/.claude/skills/a',
    'plugins/a',
  ];
  const passedOver = [
    '.claude/worktrees/b/.claude/skills/a',
    '.claude/worktrees/b/skills/a',
    'app/.claude/worktrees/b/.agents/skills/a',
    '.cache/a',
    'node_modules/a',
  ];
  const files = Object.fromEntries([...linted, ...passedOver].map((folder) => [`${folder}/SKILL.md`, skill('other')]));
  const base = project({ ...files, 'README.md': '[a](gone.md)\n', '.gitignore': '.claude/\n' }, config);
  base.git(['init']);
  expect(await base.lint()).toEqual(linted.map((folder) => `${folder}/SKILL.md:2 agent-skills/name`));
});

test('a name may have 64 characters', async () => {
  const [fits, tooLong] = ['a'.repeat(64), 'b'.repeat(65)];
  const base = project({ [`${fits}/SKILL.md`]: skill(fits), [`${tooLong}/SKILL.md`]: skill(tooLong) }, open);
  expect(await base.lint()).toEqual([`${tooLong}/SKILL.md:2 agent-skills/name`]);
});

test('a missing reference costs one finding, linked or not', async () => {
  const body = '[a](references/a.md), that is `references/a.md`\nreferences/b.md\n';
  expect(await project({ 'tea/SKILL.md': skill('tea') + body }, open).lint()).toEqual([
    'tea/SKILL.md:5 no-broken-links',
    'tea/SKILL.md:6 agent-skills/references-exist',
  ]);
});

test('Claude Code needs no field, and has more', async () => {
  const files = {
    'bare/SKILL.md': '# Bare\n',
    'own/SKILL.md': skill('own', 'argument-hint: [cups]\nuser-invocable: false\n'),
    'tagged/SKILL.md': skill('tagged', 'tags: [a]\n'),
  };
  expect(await project(files, claudeCode).lint()).toEqual(['tagged/SKILL.md:4 agent-skills/fields']);
  expect(await project(files, open).lint()).toHaveLength(4);
});

test('the example', async () => {
  const base = project();
  cpSync('examples/agent-skills', base.dir, { recursive: true });
  const lasting = [
    'skills/plan_beds/SKILL.md:2 agent-skills/name',
    'skills/plan_beds/SKILL.md:4 agent-skills/fields',
    'skills/plan_beds/SKILL.md:6 agent-skills/fields',
    'skills/plan_beds/SKILL.md:11 agent-skills/references-exist',
  ];
  expect(await base.lint()).toEqual([...lasting, 'skills/save-seeds/SKILL.md:3 valid-frontmatter']);
  expect(await base.lint(['--fix'])).toEqual(lasting);
});
