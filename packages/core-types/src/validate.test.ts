import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { timestampSchema } from './fields';
import { validate } from './validate';

const schema = z.strictObject({
  mode: z.enum(['revert', 'append']).optional(),
  budget: z.object({ max_tokens: z.int().min(0) }).optional(),
  names: z.array(z.string()).max(1).optional(),
  at: timestampSchema.optional(),
});

test.each([
  [null, 'request must be an object, not null'],
  [{ mode: 'undo' }, 'mode must be "revert" or "append", not "undo"'],
  [{ mode: 'x'.repeat(99) }, 'mode must be "revert" or "append", not this text'],
  [{ budget: {} }, 'budget.max_tokens is required'],
  [{ budget: { max_tokens: -1 } }, 'budget.max_tokens must be at least 0, not -1'],
  [{ budget: { max_tokens: 1.5 } }, 'budget.max_tokens must be a whole number, not 1.5'],
  [{ names: ['a', 'b'] }, 'names must have at most 1 items'],
  [{ names: [3] }, 'names.0 must be text, not 3'],
  [{ colour: 'red' }, 'request has no field "colour"; it has mode, budget, names, at'],
  [{ at: 'yesterday' }, 'at must be a Date or an ISO 8601 time'],
])('%j is refused with its field and what would be valid', (value, message) => {
  expect(() => validate(schema, value, 'request')).toThrow(message);
});

test('times are kept in UTC, so that they sort as text', () => {
  const { at } = validate(schema, { at: '2026-03-01T01:00:00+02:00' }, 'request');
  expect(at).toBe('2026-02-28T23:00:00.000Z');
});
