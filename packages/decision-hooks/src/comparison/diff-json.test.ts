import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { captureContextSnapshot } from '../index';
import { edit, json, reverseKeys } from '../snapshot/values.fixture';
import { diffJson } from './diff-json';

const summary = (before, after) =>
  diffJson('c', before, after).map(({ kind, path }) => `${kind} ${path}`);

test.each([
  [
    ['a', 'b', 'c'],
    ['b', 'c', 'd'],
    ['removed c[0]', 'added c[2]'],
  ],
  [['a', 'c'], ['a', 'b', 'c'], ['added c[1]']],
  [[{ role: 'user', text: 'a' }], [{ role: 'user', text: 'b' }], ['changed c[0].text']],
  [
    { a: null, 'b-c': 1 },
    { 'b-c': '1', constructor: null },
    ['removed c.a', 'changed c["b-c"]', 'added c.constructor'],
  ],
  [[], {}, ['changed c']],
])('from %j to %j', (before, after, expected) => {
  expect(summary(before, after)).toEqual(expected);
});

test('lists with too many edits to align are compared by position', () => {
  const list = (prefix) => Array.from({ length: 2000 }, (_, index) => `${prefix}${index}`);
  expect(summary(list('a'), [...list('b'), 'end']).slice(-2)).toEqual([
    'changed c[1999]',
    'added c[2000]',
  ]);
});

test('there is a change exactly when the hash differs', () => {
  const hashOf = (context_data) => captureContextSnapshot({ context_data }).hot_context_hash;
  const property = fc.property(
    fc.array(json),
    fc.array(edit, { maxLength: 1 }),
    (before, edits) => {
      const after = reverseKeys(before);
      edits.forEach((apply) => apply(after));
      return summary(before, after).length > 0 === (hashOf(before) !== hashOf(after));
    },
  );
  fc.assert(property, { seed: 9, numRuns: 300 });
});
