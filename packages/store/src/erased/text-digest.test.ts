import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { digestText, eraseByDigest } from './text-digest';

const text = (minLength) => fc.string({ unit: fc.constantFrom(...'aAb.ßéÉ語😀'), minLength });

test('erasing by a digest is erasing by the text', () => {
  fc.assert(
    fc.property(text(2), fc.array(text(0)), (secret, around) => {
      const whole = around.join(secret);
      const plain = whole.replace(new RegExp(secret.replaceAll('.', '\\.'), 'gi'), '#');
      expect(eraseByDigest(whole, digestText(secret, '#'))).toBe(plain);
    }),
    { seed: 1, numRuns: 500 },
  );
});
