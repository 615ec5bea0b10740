import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { noBrokenLinks } from './no-broken-links.ts';

const onGitHub = createRuleTester({ test });
const inObsidian = createRuleTester({ test, config: { links: 'obsidian' } });
const tea = { 'Tea.md': '---\naliases: [Chai]\n---\n# Hot\n' };

onGitHub('no-broken-links', noBrokenLinks, {
  valid: [
    '[a](https://example.com/x) [b](mailto:a@example.com) [c](//example.com) [d](#) [e](page.md?raw=1)',
    '[[plain text]] `[a](gone.md)` <!-- [a](gone.md) --> $[a](b)$',
    '[note]: <> (a comment)\n\n[a]({{ site.url }}/x) [b]({{base}}/x.md)',
    {
      text: '[a](my%20tea.md) [b](<my tea.md>) [c](src/) [d](/src/x.ts#L3) <img src="src/x.ts">',
      files: { 'my tea.md': '', 'src/x.ts': '' },
    },
    { name: 'a name stored decomposed', text: '[a](Öfen.md)', files: { ['Öfen.md'.normalize('NFD')]: '' } },
  ],
  invalid: [
    {
      text: '# A\n\n🍵 [x](gone.md)\n',
      findings: [{ message: 'No file "gone.md".', line: 3, column: 4, endColumn: 16, subject: 'gone.md' }],
    },
    { text: '[x]() <a href="">y</a>', findings: ['emptyTarget', 'emptyTarget'] },
    { name: 'a reference at its definition', text: '[x][a] [y][a]\n\n[a]: gone.md\n', findings: [{ line: 3 }] },
    { text: '[x](www.example.com)', findings: [{ message: /https:/ }] },
    {
      name: 'the wrong case',
      text: '[x](Docs/TEA.md#a "t")\n',
      files: { 'docs/tea.md': '# A' },
      findings: [{ message: /case/ }],
      output: '[x](docs/tea.md#a "t")\n',
    },
    {
      name: 'a missing extension',
      text: '[x](./tea)\n',
      files: { 'tea.md': '' },
      findings: [{ message: /extension/ }],
      output: '[x](./tea.md)\n',
    },
    {
      name: 'a moved file',
      text: '![x](pot.png)\n',
      files: { 'new (1)/pot.png': '' },
      findings: ['missingFile'],
      output: '![x](new%20(1)/pot.png)\n',
    },
    {
      name: 'a file that may have moved to either of two folders',
      text: '[x](pot.md)\n',
      files: { 'a/pot.md': '', 'b/pot.md': '' },
      findings: [{ suggestions: [{ output: '[x](a/pot.md)\n' }] }],
    },
    {
      name: 'a README, of which any other is no stand-in',
      text: '[x](old/README.md)\n',
      files: { 'new/README.md': '' },
      findings: [{ suggestions: [{ output: '[x](new/README.md)\n' }] }],
    },
    {
      name: 'a slip, as a suggestion only',
      text: '[x](klin.md)\n',
      files: { 'kiln.md': '' },
      findings: [
        {
          message: 'No file "klin.md". Did you mean "kiln.md"?',
          suggestions: [{ description: 'Link to "kiln.md"', output: '[x](kiln.md)\n' }],
        },
      ],
    },
  ],
});

inObsidian('no-broken-links', noBrokenLinks, {
  valid: [{ text: '[[tea]] ![[TEA.md]] [[#Top]] %% [[gone]] %%', files: tea }],
  invalid: [
    { text: 'It costs $5 in [[Shop]] or $6.', findings: [{ subject: 'Shop' }] },
    {
      name: 'an alias',
      text: '[[Chai]] [[chai#Hot|a cup]] ![[Chai]]\n',
      files: tea,
      findings: [{ message: /alias of "Tea"/ }, {}, {}],
      output: '[[Tea|Chai]] [[Tea#Hot|a cup]] ![[Tea]]\n',
    },
    {
      name: 'an alias in a table',
      text: '| a |\n|-|\n| [[Chai]] |\n',
      files: tea,
      findings: [{ line: 3 }],
      output: '| a |\n|-|\n| [[Tea\\|Chai]] |\n',
    },
    {
      name: 'an alias in quoted front matter',
      text: "---\nup: '[[Pot]]'\n---\n",
      files: { "Ann's.md": '---\naliases: Pot\n---\n' },
      findings: [{ line: 2, column: 6 }],
      output: "---\nup: '[[Ann''s|Pot]]'\n---\n",
    },
    {
      name: 'an alias that two pages claim',
      text: '[[Chai]]\n',
      files: { ...tea, 'Spice.md': '---\naliases: [Chai]\n---\n' },
      findings: [{ suggestions: [{ output: '[[Spice]]\n' }] }],
    },
    {
      name: 'a stale folder',
      text: '[[old/Tea]]\n',
      files: { 'a/new/Tea.md': '' },
      findings: ['missingFile'],
      output: '[[new/Tea]]\n',
    },
  ],
});

const guess = (name, text, files, output) => ({
  name,
  text,
  files,
  findings: [{ suggestions: output ? [{ output }] : [] }],
});

onGitHub('no-broken-links, which only guesses at', noBrokenLinks, {
  invalid: [
    guess('another version', '[x](v1/setup.md)', { 'v2/setup.md': '' }, '[x](v2/setup.md)'),
    guess(
      'output that is not built yet',
      '[x](build/report.md)',
      { '.gitignore': 'build/\n', 'src/report.md': '' },
      '[x](src/report.md)',
    ),
    guess('a file that lacks the anchor', '[x](old/pot.md#lid)', { 'new/pot.md': '' }, '[x](new/pot.md#lid)'),
    guess('a namesake far away', '[x](a/b/pot.md)', { 'c/d/pot.md': '' }, '[x](c/d/pot.md)'),
    guess('a web address', '[x](www.example.com/api)', { 'docs/api.md': '' }),
    {
      ...guess(
        'a page planned in a folder',
        '[[Planets/Mercury]]',
        { 'Planets/Mars.md': '', 'Books/Mercury.md': '' },
        '[[Books/Mercury]]',
      ),
      config: { links: 'obsidian' },
    },
  ],
});
