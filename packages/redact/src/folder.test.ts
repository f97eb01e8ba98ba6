import { expect, test } from '@jest/globals';
import { hideFolder } from '.';

test.each([
  ['/home/kim/a /home/kim.', '~/a ~.'],
  ['file:///home/kim/a -I/home/kim/b', 'file://~/a -I~/b'],
  ['\x1b[90m/home/kim/a', '\x1b[90m~/a'],
  [String.raw`one\n/home/kim/a \/home\/kim\/b`, String.raw`one\n~/a ~\/b`],
  ['/home/kimberly /home/kim.old /mnt/home/kim', '/home/kimberly /home/kim.old /mnt/home/kim'],
])('%j', (text, hidden) => {
  expect(hideFolder(text, '/home/kim/', '~')).toBe(hidden);
});

test('a Windows folder is found with either slash', () => {
  const text = String.raw`C:\Users\kim\a C:\\Users\\kim C:/Users/kim`;
  expect(hideFolder(text, String.raw`C:\Users\kim`, '~')).toBe(String.raw`~\a ~ ~`);
});

test('the root folder is not hidden', () => {
  expect(hideFolder('/usr/bin', '/', '~')).toBe('/usr/bin');
});
