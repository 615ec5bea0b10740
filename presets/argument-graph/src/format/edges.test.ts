import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEdges } from './edges.ts';
import { EDGE_TYPES } from './vocabulary.ts';

const wordsOf = (text) => readEdges(text).map(({ from, type, to }) => [from.text, type?.text, to?.text]);
const SETTINGS = { seed: 20300101, numRuns: 2000 };

test.each([
  '  arg-001\tsupports   arg-002 "as arg-003 says"',
  'arg-001 supports arg-002"tight"',
  'arg-001 supports arg-002.',
  '- `arg-001` **supports** `arg-002`',
  '1. arg-001: supports arg-002, mostly',
  '| arg-001 | supports | arg-002 | why |',
])('reads %j', (line) => expect(wordsOf(line)).toEqual([['arg-001', 'supports', 'arg-002']]));

test.each([
  '# arg-001 supports arg-002',
  '- arg-001 supports the view',
  'arg-001, which is new',
  'arg-001x supports arg-002',
  '',
])('takes %j for prose', (line) => expect(wordsOf(line)).toEqual([]));

test('any text is read, with each word where its range says, inside its line', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'arg-001 ',
      '\narg-002 ',
      'arg-',
      ' ',
      '\t',
      '\n',
      '\r\n',
      '\r',
      '"',
      '“',
      '|',
      '- ',
      '`',
      '.',
      '\u2028',
      '\uFEFF',
      '"kb/sources/a.md"',
    ),
    fc.constantFrom(...EDGE_TYPES.map((type) => `${type} `)),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  let whole = 0;
  const check = (pieces) => {
    const text = pieces.join('');
    let previous = 0;
    for (const { range, from, type, to } of readEdges(text)) {
      const words = [from, type, to].filter(Boolean);
      const offsets = [previous, range[0], ...words.flatMap((word) => word.range), range[1], text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(text.slice(...range)).not.toMatch(/[\r\n]/);
      for (const word of words) expect(text.slice(...word.range)).toBe(word.text);
      if (to) whole++;
      previous = range[1];
    }
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), check), SETTINGS);
  expect(whole).toBeGreaterThan(100);
});

test('a written edge is read back, whatever its spacing and comment', () => {
  const id = fc.nat().map((number) => `arg-${number}`);
  const gap = fc.constantFrom(' ', '\t', '  \t', '\u00A0');
  const check = (from, type, to, space, comment) =>
    void expect(wordsOf([from, type, to, `"${comment}"`].join(space))).toEqual([[from, type, to]]);
  fc.assert(fc.property(id, fc.constantFrom(...EDGE_TYPES), id, gap, fc.string(), check), SETTINGS);
});
