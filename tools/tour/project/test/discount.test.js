import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyDiscount } from '../src/discount.js';

test('a discount is rounded to a whole cent', () => {
  assert.equal(applyDiscount(999, 10), 899);
});
