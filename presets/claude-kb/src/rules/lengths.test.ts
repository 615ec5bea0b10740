import { BROKEN, front, tester } from '../entries.fixture.ts';
import { bodyLength, titleLength } from './lengths.ts';

const titled = (length, character = 'a') => ({
  name: `a title of ${length} times ${character}`,
  text: front(`title: ${character.repeat(length)}`),
});

tester('title-length', titleLength, {
  valid: [titled(60), titled(100), titled(100, '𠮷'), front('title:'), BROKEN, { ...titled(5), options: { min: 5 } }],
  invalid: [
    { ...titled(59), findings: [{ messageId: 'tooShort', message: /59 characters, fewer than 60/ }] },
    { ...titled(101), findings: ['tooLong'] },
  ],
});

const HEAD = front('title: A');

tester('body-length', bodyLength, {
  valid: [
    HEAD + 'a'.repeat(100),
    HEAD + '𠮷'.repeat(100),
    BROKEN,
    'No front matter.',
    { text: HEAD, options: { min: 0 } },
  ],
  invalid: [
    { text: `${HEAD}\n\n${'a\n'.repeat(50)}\n`, findings: [{ message: /has 99 characters/ }] },
    { text: HEAD + '𠮷'.repeat(99), findings: ['tooShort'] },
    { text: HEAD, findings: [{ message: /has 0 characters/ }] },
  ],
});
