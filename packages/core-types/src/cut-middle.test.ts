import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cutMiddle } from './cut-middle';

test('a capped text fits, splits no character, and counts what it lacks', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '字', '🙂'),
    minLength: 100,
    maxLength: 300,
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 60, max: 99 }), (output, limit) => {
      const capped = cutMiddle(output, limit);
      const [, head, cut, tail] = /^(.*)\n\[… (\d+) characters cut …\]\n(.*)$/.exec(capped);

      expect(capped.length).toBeLessThanOrEqual(limit);
      expect(capped.isWellFormed()).toBe(true);
      expect(output.startsWith(head) && output.endsWith(tail)).toBe(true);
      expect(head.length + Number(cut) + tail.length).toBe(output.length);
    }),
    { seed: 1 },
  );
});

test('a text that is capped twice counts both cuts', () => {
  const output = 'a'.repeat(100_000);
  expect(cutMiddle(cutMiddle(output, 5000), 200)).toBe(cutMiddle(output, 200));
});
