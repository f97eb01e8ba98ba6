import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitIdentifier, toTerms, toWords } from '.';

test.each([
  ['validateURLs', ['validate', 'urls']],
  ['TS2345 sha256Sum', ['ts2345', 'sha256', 'sum']],
  ['__init__.py', ['init', 'py']],
  ['ОшибкаСети', ['ошибка', 'сети']],
  ['读取configファイル', ['读取', 'config', 'ファ', 'ァイ', 'イル']],
  ['锁。', ['锁']],
  ['ＡＰＩ', ['api']],
  ['नमस्ते', ['नमस्ते']],
  ['🎉 -- \ud800', []],
])('splits %s', (text, parts) => {
  expect(splitIdentifier(text)).toEqual(parts);
});

test('composed, decomposed and missing accents give the same word', () => {
  expect(toWords('caf\u00e9 cafe\u0301 cafe')).toEqual(['cafe', 'cafe', 'cafe']);
});

test('a megabyte of one letter is one term', () => {
  for (const letter of 'aAéy') expect(toTerms(letter.repeat(1_000_000))).toHaveLength(1);
});

test('each word has one term', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(toTerms(text)).toHaveLength(toWords(text).length);
    }),
    { seed: 1 },
  );
});

test('ASCII words split the same beside other scripts', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(splitIdentifier(`${text} я`)).toEqual([...splitIdentifier(text), 'я']);
    }),
    { seed: 1 },
  );
});
