import { validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import { sharedLessonsSchema, type LessonEntry } from '../model/inputs';
import { findFault, mendOf } from './find-fault';
import { isRule } from './rule';

export const LESSONS_VERSION = 1;

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

// Every YAML scalar is read as text, so that an id such as 12e4 or a keyword such as `no` stays as
// it was typed. A key with nothing after it is an empty text.

const isEmpty = (value: unknown) => value === '' || value === null;
const trimmed = (value: unknown) => (typeof value === 'string' ? value.trim() : value);

const lowered = (value: unknown) =>
  typeof value === 'string' ? value.toLowerCase() || undefined : value;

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
  'adds',
  'requires',
  'branches',
  'enforce',
  'examples',
  'keywords',
  'muted',
] as const satisfies (keyof LessonEntry)[];

/** One entry as people write it. Built on use, since most processes never parse the file. */
function entrySchema() {
  const { shape } = sharedLessonsSchema.shape.lessons.element;
  const examples = list(shape.preventive_checks).optional();
  return z
    .strictObject({
      id: optional(shape.id),
      kind: optional(shape.kind),
      pattern: z.preprocess(trimmed, shape.pattern),
      preventive_checks: list(shape.preventive_checks),
      triggers: list(shape.triggers),
      unless: list(shape.unless),
      adds: optional(shape.adds),
      requires: list(shape.requires),
      branches: list(shape.branches),
      enforce: z.preprocess(lowered, shape.enforce),
      examples: optional(z.strictObject({ stops: examples, spares: examples }).optional()),
      keywords: list(shape.keywords),
      muted: z.preprocess(flag, shape.muted),
    })
    .partial()
    .refine(
      ({ id, pattern, muted }) => pattern !== undefined || (id !== undefined && muted === true),
      { path: ['pattern'], error: 'is required, unless the lesson only mutes an id' },
    )
    .superRefine(
      (entry, context) => {
        const [path, message] = (isRule(entry) && findFault(entry)) || [];
        if (path) context.addIssue({ code: 'custom', path, message });
      },
      { when: ({ issues }) => issues.length === 0 },
    );
}

export function lessonsFileSchema() {
  return z.strictObject({
    version: z.literal(String(LESSONS_VERSION), `must be ${LESSONS_VERSION}`).optional(),
    lessons: optional(z.array(entrySchema()).optional()).optional(),
  });
}

/** Checks one entry. The triggers that were just typed must be able to match, rule or not. */
export function checkLesson(lesson: LessonEntry, typed: string[] = []): void {
  validate(entrySchema(), lesson, 'lesson');
  for (const trigger of typed) {
    const mend = mendOf(trigger);
    if (mend) throw new ValidationError('triggers', mend);
  }
}

/** Checks entries that come from code or from flags, as those of a file are checked. */
export function checkLessons(lessons: unknown): LessonEntry[] {
  return validate(z.object({ lessons: z.array(entrySchema()) }), { lessons }, 'options').lessons;
}
