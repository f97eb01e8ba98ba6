import { expect, test } from '@jest/globals';
import { printable, printableJson } from './printable';

const hostile = 'a\u001b[2Jb\u001b]0;title\u0007c\rd\u202ee\u0090f\n\t字';

test('control sequences are stripped, and text is kept', () => {
  expect(printable(hostile)).toBe('abcdef\n\t字');
});

test('JSON keeps them, escaped', () => {
  expect(printableJson(hostile)).toMatch(/^[ -~字]+$/);
  expect(JSON.parse(printableJson(hostile))).toBe(hostile);
});
