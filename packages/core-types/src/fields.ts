import * as z from 'zod';

/** Text with at least one visible character. It is kept as given, not trimmed. */
export const nonBlankSchema = z.string().regex(/\S/, 'must not be blank');

const TIME_HINT = 'must be a Date or an ISO 8601 time, such as 2026-01-31T09:30:00Z';

/** A time as it is stored. Times are compared as text, so they must all be spelled one way. */
export const storedTimeSchema = z.iso.datetime({
  precision: 3,
  error: 'must be a time like 2026-01-31T09:30:00.000Z',
});

/** A time, given as a `Date` or in ISO 8601, and kept as UTC text that sorts by time. */
export const timestampSchema = z
  .union([z.iso.datetime({ offset: true, error: TIME_HINT }), z.date()], { error: TIME_HINT })
  .transform((time) => new Date(time).toISOString());
