import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { descriptionLength, descriptionTrigger, noAngleBrackets } from './description.ts';

const check = createRuleTester({ test });
const described = (value) => `---\ndescription: ${value}\n---\n`;
const words = (count) => described('tea '.repeat(count));
const absent = ['No front matter.', described(''), described('[')];

check('description-trigger', descriptionTrigger, {
  valid: [
    ...absent,
    ...['Brews. Use when thirsty.', 'Brews; use WHEN asked.', '|\n  Use\n  when asked.'].map(described),
  ],
  invalid: [
    { text: `${described('Tea stuff')}Use when thirsty.\n`, findings: [{ messageId: 'missing', line: 2 }] },
    { text: described('Pause when it boils.'), findings: ['missing'] },
    { text: described('[Use when thirsty]'), findings: ['notText'] },
  ],
});

check('description-length', descriptionLength, {
  valid: [...absent, words(50), words(100), described('[a]'), { text: words(2), options: { min: 2 } }],
  invalid: [
    { text: words(49), findings: [{ messageId: 'tooShort', message: /50 words, and has 49/ }] },
    { text: words(101), findings: [{ messageId: 'tooLong', message: /100 words, and has 101/ }] },
    { text: described('|\n  a well-made\n  tea'), options: { min: 0, max: 2 }, findings: [{ message: /has 3/ }] },
  ],
});

check('no-angle-brackets', noAngleBrackets, {
  valid: [...absent, described('>-\n  Folded.'), described('Tea # <comment>'), `${described('Tea')}<b>Body</b>\n`],
  invalid: [
    { text: described('Brews <kind> tea'), findings: [{ line: 2, message: /"<"/ }] },
    { text: described('>\n  Leaf -> cup'), findings: [{ message: /">"/ }] },
  ],
});
