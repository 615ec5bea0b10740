import { BROKEN, front, tester } from '../entries.fixture.ts';
import { fileName } from './file-name.ts';

const KILN = front('slug: kiln');

tester('file-name', fileName, {
  valid: [
    { path: 'kiln.md', text: KILN },
    { path: 'öfen.md'.normalize('NFD'), text: front('slug: öfen') },
    { path: '2029-01-01_kiln.md', text: KILN, options: { datePrefix: true } },
    { path: '2029-01-01-kiln.md', text: front('slug: 2029-01-01-kiln'), options: { datePrefix: true } },
    { name: 'a copy beside its original', files: { 'kiln.md': KILN, 'kiln copy.md': KILN } },
    front('slug: Not_Kebab'),
    BROKEN,
  ],
  invalid: [
    {
      files: { '2029-01-01-kiln.md': KILN, 'b.md': '[[kiln]] [a](2029-01-01-kiln.md)\n' },
      findings: [{ message: /Rename it to "kiln.md"/ }],
      unsafeOutput: { '2029-01-01-kiln.md': null, 'kiln.md': KILN, 'b.md': '[[kiln]] [a](kiln.md)\n' },
    },
    {
      files: { '2029-01-01_notes.md': front('link: kiln') },
      options: { datePrefix: true, slugField: 'link' },
      findings: ['mismatch'],
      unsafeOutput: { '2029-01-01_notes.md': null, '2029-01-01_kiln.md': front('link: kiln') },
    },
    { name: 'a name that is taken', files: { 'a.md': KILN, 'kiln.md': '' }, findings: ['mismatch'] },
  ],
});
