import { front, tester } from '../entries.fixture.ts';
import { uniqueSlug, uniqueUuid } from './unique.ts';

const pair = (first, second) => ({ 'plans/a.md': front(first), 'qa/a.md': front(second) });

tester('unique-slug', uniqueSlug, {
  valid: [{ files: pair('slug: a', 'slug: b') }, { files: pair('slug:', 'slug:') }],
  invalid: [
    {
      files: pair('slug: a', 'slug: "a"'),
      findings: [{ message: 'The slug "a" is also used in qa/a.md. Give each entry its own.' }, { file: 'qa/a.md' }],
    },
  ],
});

tester('unique-uuid', uniqueUuid, {
  valid: [{ files: pair('uuid: ab', 'uuid: ac') }],
  invalid: [{ files: pair('uuid: ab', 'uuid: AB'), findings: ['repeated', 'repeated'] }],
});
