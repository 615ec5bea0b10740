import type { TestProjectInlineConfiguration } from 'vitest/config';
import { PACKAGES } from './scripts/workspace.ts';

/** One project for each package, one for the examples, and one for the tests of the whole product. */
export default [...PACKAGES, 'examples', 'test'].map((folder): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name: folder.replace(/.*\//, ''), include: [`${folder}/**/*.test.ts`] },
}));
