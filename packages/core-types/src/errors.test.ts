import { expect, jest, test } from '@jest/globals';
import { HardwonError, NotFoundError, ValidationError } from './errors';

test('instanceof holds for an error from another copy of the package', async () => {
  let copy;
  await jest.isolateModulesAsync(async () => {
    copy = await import('./errors');
  });
  const error = new copy.ValidationError('question', 'must not be blank');

  expect(copy.ValidationError).not.toBe(ValidationError);
  expect(error instanceof ValidationError).toBe(true);
  expect(error instanceof HardwonError).toBe(true);
  expect(error instanceof NotFoundError).toBe(false);
});

test("a user's subclass matches only its own instances", () => {
  class QuotaError extends HardwonError {}

  expect(new QuotaError('quota', 'Too many.') instanceof QuotaError).toBe(true);
  expect(new HardwonError('other', 'Other.') instanceof QuotaError).toBe(false);
});

test.each([null, undefined, 'text', new Error('plain')])('%p is no HardwonError', (value) => {
  expect(value instanceof HardwonError).toBe(false);
});
