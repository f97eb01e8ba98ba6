import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromHash, toHash } from './route';

test('any ids survive a link', () => {
  const ids = fc.array(fc.string({ unit: 'grapheme', minLength: 1 }));
  fc.assert(
    fc.property(ids, (route) => {
      expect(fromHash(new URL(toHash(...route), 'file:///page.html').hash)).toEqual(route);
    }),
    { seed: 1 },
  );
});

test('a link that was cut short still names its screen', () => {
  expect(fromHash('#/plans/%E6%9')).toEqual(['plans', '%E6%9']);
});
