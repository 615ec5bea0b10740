import { BROKEN, front, tester } from '../entries.fixture.ts';
import { slugFormat } from './slug-format.ts';

const linking = (slug) =>
  front('ontological_relations:', `  - "[[${slug}]]"`, `  - [[${slug}, x]]`, `  - ${slug}`, `  - fixes: [[${slug}]]`) +
  `[[${slug}#Why|this]] [that](${slug}.md)\n`;

tester('slug-format', slugFormat, {
  valid: [front('slug: cone-6'), front('slug: 窑炉-冷却'), front('slug:'), front('slug: 7'), BROKEN],
  invalid: [
    {
      name: 'a slug that links of every form lead to',
      files: {
        'Slow_Cooling.md': `${front('slug: "Slow_Cooling" # id')}[[Slow_Cooling]]\n`,
        'b.md': linking('Slow_Cooling'),
      },
      findings: [{ line: 2, message: 'The slug "Slow_Cooling" is not kebab-case. Write "slow-cooling".' }],
      output: {
        'Slow_Cooling.md': null,
        'slow-cooling.md': `${front('slug: "slow-cooling" # id')}[[slow-cooling]]\n`,
        'b.md': linking('slow-cooling'),
      },
    },
    { path: 'my-kiln.md', text: front('slug: My Kiln'), findings: ['notKebabCase'], output: front('slug: my-kiln') },
    {
      name: 'a slug that differs only in case, in a dated file',
      files: { '2029-01-01_Kiln.md': front('link: Kiln') },
      options: { slugField: 'link' },
      findings: ['notKebabCase'],
      output: { '2029-01-01_Kiln.md': null, '2029-01-01_kiln.md': front('link: kiln') },
    },
    {
      name: 'a slug whose kebab-case is taken',
      files: { 'a/Kiln.md': front('slug: Kiln'), 'b/other.md': front('slug: kiln') },
      findings: [{ message: /"kiln" is taken by b\/other.md/ }],
    },
    {
      name: 'a slug whose file name is taken',
      files: { 'a.md': front('slug: Kiln'), 'kiln.md': front('slug: other') },
      findings: [{ message: /taken by kiln.md/ }],
    },
    {
      name: 'two slugs that would become one',
      files: { 'a.md': front('slug: My_Kiln'), 'b.md': front('slug: my kiln') },
      findings: ['notKebabCase', 'notKebabCase'],
    },
    { text: front('slug: "???"'), findings: [{ message: /Write lower-case words/ }] },
  ],
});
