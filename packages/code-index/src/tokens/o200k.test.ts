import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decode, encode } from 'gpt-tokenizer/encoding/o200k_base';
import { o200k } from './o200k';

const { count } = o200k;
const reference = (text) => encode(text, { disallowedSpecial: new Set() }).length;

test('agrees with the library on any text', () => {
  const piece = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme' }),
    fc.nat(199_997).map((token) => decode([token])),
    fc.constantFrom('\ufeff', '\ud800', '<|endoftext|>', "'ll", '\r\n', '    ', '!', ' cocos'),
    fc
      .tuple(fc.constantFrom('a', ' ', '=', '数'), fc.nat(500))
      .map(([unit, times]) => unit.repeat(times)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(count(pieces.join(''))).toBe(reference(pieces.join('')));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('agrees on common characters, which have a pattern of their own', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary-ascii', maxLength: 2 }),
    fc.integer({ min: 0x80, max: 0x4fff }).map((code) => String.fromCharCode(code)),
    fc.constantFrom("'s", "'RE", "'ll", 'HTTPServer', ' the', '  ', '\n', '/', '12345'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => count(text) === reference(text)),
    { seed: 5, numRuns: 500 },
  );
});

test('agrees on a real document, and may stop only past the limit', () => {
  const text = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const tokens = reference(text);
  expect(count(text, tokens)).toBe(tokens);
  expect(count(text, 10)).toBeGreaterThan(10);
});
