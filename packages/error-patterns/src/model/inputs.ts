import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';

/** Far above any sentence worth showing; it keeps a pasted log out of the search index. */
const LONGEST_TEXT = 10_000;
const MOST_ITEMS = 100;

const text = nonBlankSchema.max(LONGEST_TEXT);
const texts = z.array(text).max(MOST_ITEMS);
const project = nonBlankSchema.optional();
const limit = z.int().min(1).optional();

const trigger = nonBlankSchema
  .max(400)
  .regex(
    /^(command|edit|path|file|tool|module|shell):\s*\S/,
    'must start with command:, edit:, path:, file:, tool: or module:, as in "command:npm install"',
  );

/** A `note` was put in words by a person or an agent; the others are learned from actions. */
export const kindSchema = z.enum([
  'command',
  'path',
  'code',
  'habit',
  'edit',
  'standing',
  'tool',
  'note',
]);

const wording = {
  pattern: text,
  preventive_checks: texts.optional(),
  /** Taken from `pattern` if absent; none if empty. */
  keywords: texts.optional(),
  /** Actions to warn before: `command:git push --force`, `path:config.yml`, `file:.ts`, `tool:x`. */
  triggers: z.array(trigger).max(MOST_ITEMS).optional(),
  /** Flags, `env:NAME`s or `arg:name`s that together make such an action fine. */
  unless: texts.optional(),
};

/** What makes a lesson a rule. Only a lessons file has these, so no agent can set them. */
export const ruleSchema = z
  .object({
    enforce: z.enum(['deny', 'ask']),
    /** A regular expression for the text that an edit adds. */
    adds: text,
    /** Commands that must have succeeded since the last edit, and files that must have been edited. */
    requires: z
      .array(
        text.regex(
          /^(command|edit):\s*\S/,
          'must start with command: or edit:, as in "command:npm run lint"',
        ),
      )
      .max(MOST_ITEMS),
    branches: texts,
    examples: z.strictObject({ stops: texts, spares: texts }).partial(),
  })
  .partial();

export const scopeSchema = z.object({ project });
export const searchSchema = z.object({ project, limit });
export const editSchema = z.strictObject(wording).partial();
export const lessonSchema = z.object({
  ...wording,
  project,
  /** `correction` is a user's correction of a plan, which leads `topLessons`. */
  origin: z.enum(['recorded', 'correction']).optional(),
});
export const failureSchema = lessonSchema.extend({
  failure: nonBlankSchema,
  plan_id: nonBlankSchema.optional(),
});

const lessonEntrySchema = z
  .object({
    ...wording,
    ...ruleSchema.shape,
    /** Absent for a lesson written by hand, whose id is made from `pattern`. */
    id: nonBlankSchema.max(100),
    kind: kindSchema,
    muted: z.boolean(),
    /** True unless it says otherwise. */
    approved: z.boolean(),
  })
  .partial()
  .refine(({ id, pattern }) => id !== undefined || pattern !== undefined, {
    path: ['pattern'],
    error: 'is required, unless the lesson has an id',
  });
export const sharedLessonsSchema = z.object({
  project,
  lessons: z.array(lessonEntrySchema),
  /** Kept with them, so that a caller can tell cheaply whether its file has changed. */
  digest: nonBlankSchema.optional(),
});

export const shownSchema = z.object({
  plan_id: nonBlankSchema,
  /** Names a sub-agent, to which a pattern is new even if the rest of its plan was shown it. */
  context: nonBlankSchema.optional(),
  pattern_ids: z.array(nonBlankSchema),
  /** `block` is counted apart from the rest: a lesson that was shown can still deny a call once. */
  moment: z.enum(['task', 'action', 'failure', 'block']).optional(),
});

export const listenerSchema = z.object({
  ...scopeSchema.shape,
  plan_id: nonBlankSchema,
  context: nonBlankSchema.optional(),
});

export type Listener = z.input<typeof listenerSchema>;
export type Scope = z.input<typeof scopeSchema>;
export type SearchOptions = z.input<typeof searchSchema>;
export type PatternEdit = z.input<typeof editSchema>;
export type RuleFields = z.input<typeof ruleSchema>;
export type LessonInput = z.input<typeof lessonSchema>;
export type FailureInput = z.input<typeof failureSchema>;
export type LessonEntry = z.input<typeof lessonEntrySchema>;
export type SharedLessons = z.input<typeof sharedLessonsSchema>;
export type Shown = z.input<typeof shownSchema>;
