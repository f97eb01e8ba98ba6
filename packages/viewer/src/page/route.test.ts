import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findById, fromHash, toHash } from './route';

test('any ids and any search survive a link', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const routes = fc.record({ path: fc.array(text), q: text, at: text }, { requiredKeys: ['path'] });
  fc.assert(
    fc.property(routes, (route) => {
      expect(fromHash(new URL(toHash(route), 'file:///page.html').hash)).toEqual(route);
    }),
    { seed: 1 },
  );
});

test('a link that was cut short still names its screen', () => {
  expect(fromHash('#/plans/%E6%9').path).toEqual(['plans', '%E6%9']);
});

test.each([
  ['run-1', ['run-1']],
  ['run', ['run-10', 'run-1']],
  ['01jq', ['01JQ4']],
  ['other', []],
])('the id %j finds %j', (id, found) => {
  expect(findById(['run-10', 'run-1', '01JQ4'], id, (one) => one)).toEqual(found);
});
