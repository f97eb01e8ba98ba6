import { expect, test } from '@jest/globals';
import { normalizeRemote } from './identity';

test.each([
  'https://example.com/acme/shop',
  'https://user:pass@example.com/Acme/Shop.git/',
  'git@example.com:acme/shop.git',
  'example.com:/acme/shop',
  'ssh://git@example.com:2222/acme/shop.git',
])('every way to clone gives one id: %s', (url) => {
  expect(normalizeRemote(url)).toBe('example.com/acme/shop');
});
