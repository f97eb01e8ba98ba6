import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TokenTable } from './token-table';

test('finds the tokens that a regular expression does, and recalls their ids', () => {
  const table = new TokenTable();
  const idsOf = (token) =>
    token
      .split('')
      .slice(1)
      .map((unit) => unit.charCodeAt(0));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
      const expected = (text.match(/[\w\u0080-\uffff]+/g) ?? []).flatMap(idsOf);
      expect(table.scan(`${text} ${text}`, idsOf, true)).toEqual([...expected, ...expected]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('tells similar tokens apart, and learns each once, as it grows', () => {
  const text = Array.from({ length: 100_000 }, (_, n) => n.toString(36)).join(' ');
  const table = new TokenTable();
  let learned = 0;
  const first = table.scan(text, () => [++learned], true);
  expect(table.scan(text, () => [++learned], true).join()).toBe(first.join());
  expect(learned).toBe(100_000);
});
