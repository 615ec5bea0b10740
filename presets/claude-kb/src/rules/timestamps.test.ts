import { BROKEN, front, tester } from '../entries.fixture.ts';
import { timestamps } from './timestamps.ts';

const both = (created, updated) => front(`created_at: ${created}`, `updated_at: ${updated}`);
const MALFORMED = [
  '2029-01-01',
  '2029-01-01T10:00:00',
  '2029-01-01 10:00:00Z',
  '2029-02-29T10:00:00Z',
  '2029-01-01T25:00:00Z',
  '2029-01-01T10:00:00+25:00',
  '2029/01/01T10:00:00Z',
  '1861920000',
];

tester('timestamps', timestamps, {
  valid: [
    both('2028-02-29T10:00:00Z', '"2028-02-29T10:00:00Z"'),
    both('2029-01-01T23:00:00+09:00', '2029-01-01T15:00:00.123456789Z'),
    both('2029-01-01T10:00-0600', '2029-01-01T17:00:00+01'),
    both('', '2029-01-01T10:00:00Z'),
    BROKEN,
  ],
  invalid: [
    ...MALFORMED.map((value) => ({
      text: both(value, '2020-01-01T00:00:00Z'),
      findings: [{ messageId: 'malformed', subject: 'created_at' }],
    })),
    {
      text: both('2029-01-01T10:00:00-06:00', '2029-01-01T15:59:59Z'),
      findings: [{ messageId: 'outOfOrder', line: 3 }],
    },
  ],
});
