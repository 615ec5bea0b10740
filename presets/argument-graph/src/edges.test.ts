import { expect, test } from 'vitest';
import { project } from '../../../test/support/project.ts';

test('the graph shows typed edges, and leaves out faulty ones', async () => {
  const edges =
    'arg-001 supports arg-002\narg-002 derived-from-source kb/sources/media/a.md\narg-001 admires arg-002\narg-001 refutes arg-404\n';
  const files = {
    'kb/arguments/arg-001-a.md': '',
    'kb/arguments/arg-002-b.md': '',
    'kb/sources/media/a.md': '',
    'kb/edges.md': edges,
  };
  const { stdout } = await project(files, { extends: ['argument-graph'] }).run(['graph']);
  expect(JSON.parse(stdout).edges).toEqual([
    { source: 'kb/arguments/arg-001-a.md', target: 'kb/arguments/arg-002-b.md', type: 'supports' },
    { source: 'kb/arguments/arg-002-b.md', target: 'kb/sources/media/a.md', type: 'derived-from-source' },
  ]);
});
