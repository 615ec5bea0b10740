import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTally } from './tally.ts';

test('a count is never too low, however few the slots', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 2 })), fc.nat(20), (texts, slots) => {
      const tally = createTally(slots);
      for (const text of texts) tally.add(text);
      for (const text of texts)
        expect(tally.atMost(text)).toBeGreaterThanOrEqual(texts.filter((other) => other === text).length);
    }),
    { seed: 1 },
  );
});

test('with room, it tells strings apart', () => {
  const tally = createTally(1000);
  for (const text of ['heat island', 'island heat', 'heat island']) tally.add(text);
  expect(['heat island', 'island heat', 'heat wave'].map(tally.atMost)).toEqual([2, 1, 0]);
});
