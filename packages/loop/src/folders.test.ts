import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { concealFolders, restoreFolders } from './folders';

const folders = { root: '/home/ada/shop (v2)', home: '/home/ada/' };

test.each([
  ['cat /home/ada/shop (v2)/a.ts', 'cat {hardwon:project}/a.ts'],
  ['in /home/ada/shop (v2).', 'in {hardwon:project}.'],
  ['file:///home/ada/.npmrc', 'file://{hardwon:home}/.npmrc'],
  ['/home/adam /home/ada.bak /old/home/ada', '/home/adam /home/ada.bak /old/home/ada'],
])('%s is stored as %s', (text, stored) => {
  expect(concealFolders(text, folders)).toBe(stored);
});

test('the top of the file system is never a placeholder', () => {
  expect(concealFolders('ls / /etc', { root: '/', home: '/' })).toBe('ls / /etc');
});

test('restoring undoes concealing, whatever the folders are called', () => {
  const odd = { root: '/srv/$&+[x]', home: '/srv' };
  const piece = fc.oneof(fc.string(), fc.constantFrom(odd.root, odd.home, ' ', '/'));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      expect(restoreFolders(concealFolders(text, odd), odd)).toBe(text);
    }),
    { seed: 1 },
  );
});
