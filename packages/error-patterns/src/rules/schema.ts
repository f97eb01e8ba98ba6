import * as z from 'zod';
import { sharedLessonsSchema, type LessonEntry } from '../model/inputs';

export const LESSONS_VERSION = 1;

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

// Every YAML scalar is read as text, so that an id such as 12e4 or a keyword such as `no` stays as
// it was typed. A key with nothing after it is an empty text.

const isEmpty = (value: unknown) => value === '' || value === null;
const trimmed = (value: unknown) => (typeof value === 'string' ? value.trim() : value);

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (isEmpty(value) ? undefined : value), schema);

/** A list of one may be written without its dash. */
const list = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value) => (isEmpty(value) ? [] : value === undefined ? value : [value].flat().map(trimmed)),
    schema,
  );

const flag = (value: unknown) =>
  typeof value === 'string' ? (FLAGS.get(value.toLowerCase()) ?? (value || undefined)) : value;

/** In the order in which they are written. */
export const ENTRY_FIELDS = [
  'id',
  'kind',
  'pattern',
  'preventive_checks',
  'triggers',
  'unless',
  'keywords',
  'muted',
] as const satisfies (keyof LessonEntry)[];

/** Built on use, since most processes never parse the file. */
export function lessonsFileSchema() {
  const { shape } = sharedLessonsSchema.shape.lessons.element;
  const entry = z
    .strictObject({
      id: optional(shape.id).optional(),
      kind: optional(shape.kind).optional(),
      pattern: z.preprocess(trimmed, shape.pattern).optional(),
      preventive_checks: list(shape.preventive_checks).optional(),
      triggers: list(shape.triggers).optional(),
      unless: list(shape.unless).optional(),
      keywords: list(shape.keywords).optional(),
      muted: z.preprocess(flag, shape.muted).optional(),
    })
    .refine(
      ({ id, pattern, muted }) => pattern !== undefined || (id !== undefined && muted === true),
      {
        path: ['pattern'],
        error: 'is required, unless the lesson only mutes an id',
      },
    );
  return z.strictObject({
    version: z.literal(String(LESSONS_VERSION), `must be ${LESSONS_VERSION}`).optional(),
    lessons: optional(z.array(entry).optional()).optional(),
  });
}
