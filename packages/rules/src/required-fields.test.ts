import { createRuleTester } from '@lorelint/rule-tester';
import { test } from 'vitest';
import { requiredFields } from './required-fields.ts';

const check = createRuleTester({ test });
const options = { fields: ['title', 'tags'] };

check('required-fields', requiredFields, {
  valid: [
    'No field is required by default.',
    { text: '---\ntitle: Tea\ntags: []\n---\n', options },
    { text: '---\ntitle: 0\ntags: false\n---\n', options },
    { text: '+++\ntitle = "Tea"\ntags = []\n+++\n', options },
    { name: 'front matter that cannot be read', text: '---\ntitle: [\n---\n', options },
  ],
  invalid: [
    { text: '# Tea\n', options, findings: [{ messageId: 'noFrontmatter', message: /title, tags/ }] },
    {
      text: '---\n---\n',
      options,
      findings: [
        { subject: 'title', line: 1 },
        { subject: 'tags', line: 1 },
      ],
    },
    { text: '---\ntitle: " "\ntags:\n---\n', options, findings: [{ line: 2 }, { line: 3 }] },
    { text: '---\na: b\n---\n', options: { fields: ['constructor'] }, findings: ['missing'] },
  ],
});
