import { BROKEN, front, tester } from '../entries.fixture.ts';
import { uuid } from './uuid.ts';

const V4 = '5d0c7a52-81f3-4b6e-9a47-0c2e6f1b83d1';
const V7 = '5d0c7a52-81f3-7b6e-9a47-0c2e6f1b83d1';
const suggestions = [{ output: front('uuid: 00000000-0000-4000-8000-000000000001') }];
const reported = (value, messageId, options = {}) => ({
  text: front(`uuid: ${value}`),
  options,
  findings: [{ messageId, suggestions }],
});

tester('uuid', uuid, {
  valid: [
    front(`uuid: ${V4}`),
    front(`uuid: "${V4.toUpperCase()}"`),
    front('uuid:'),
    BROKEN,
    { text: front(`uuid: ${V7}`), options: { anyVersion: true } },
  ],
  invalid: [
    reported(V4.slice(0, -1), 'malformed'),
    reported(V4.replace('5d', 'zz'), 'malformed', { anyVersion: true }),
    reported(12, 'malformed'),
    reported(V7, 'wrongVersion'),
    reported(V4.replace('-9a47', '-ca47'), 'wrongVersion'),
    reported('00000000-0000-0000-0000-000000000000', 'nil', { anyVersion: true }),
  ],
});
