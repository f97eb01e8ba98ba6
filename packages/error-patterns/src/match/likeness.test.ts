import { expect, test } from '@jest/globals';
import { intendedPath } from './likeness';

test.each([
  ['config.yml', 'config.yaml', 'config.yaml'],
  ['src/user-service.ts', 'src/userService.ts', 'src/userService.ts'],
  ['docs/README.md', 'docs/readme.md', 'docs/readme.md'],
  ['src/cart.js', 'lib/shop/cart.ts', 'lib/shop/cart.ts'],
  ['test/index.js', 'tests/index.js', 'tests/index.js'],
  ['app/models.py', 'app/models/user.py', 'app/models/'],
  ['app/cache/__init__.py', 'app/cache.py', 'app/cache.py'],
  ['db/postgres', 'db/postgresql/client.py', 'db/postgresql/'],
])('%s was meant to be %s', (missing, used, intended) => {
  expect(intendedPath(missing, used)).toBe(intended);
});

test.each([
  ['fix_v5.py', 'fix_v6.py'],
  ['tests/test_payment_add.py', 'tests/test_payment_sub.py'],
  ['src/cart.test.ts', 'src/cart.ts'],
  ['src/cart/index.ts', 'src/user/index.ts'],
  ['docs/cart.md', 'src/cart.ts'],
  ['src/lib', 'src'],
])('%s was not meant to be %s', (missing, used) => {
  expect(intendedPath(missing, used)).toBeUndefined();
});
