import type { TestProjectInlineConfiguration } from 'vitest/config';
import { PACKAGES } from './scripts/workspace.ts';

const project = (folder: string, include: string): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name: folder.replace(/.*\//, ''), include: [`${folder}/${include}`] },
});

/** The `slow` project needs Chromium and the npm registry, so `npm test` leaves it to `.ci/run`. */
export default [
  ...[...PACKAGES, 'examples', 'test/slow'].map((folder) => project(folder, '**/*.test.ts')),
  project('test', '*.test.ts'),
];
