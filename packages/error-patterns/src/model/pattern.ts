import { nonBlankSchema as id, storedTimeSchema as time } from '@hardwon/core-types';
import * as z from 'zod';
import { kindSchema, ruleSchema } from './inputs';

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);

/** What was seen to work after a failure. */
const fixSchema = z.object({
  /** Equal for fixes that are the same but for their operands. */
  key: text,
  /** Use this `instead`; run this `first`; or an `edit` to the line that a diagnostic named. */
  kind: z.enum(['instead', 'first', 'edit']),
  /** The latest example: a command, a call, a path, or the line after its edit. */
  text,
  /** For an edit, the line as it was: empty if the edit added one, absent if unknown. */
  before: text.optional(),
  /** What sets the fix apart from a failing call, such as `env:CI` or `--force`; `!--force` is its absence. */
  marks: texts,
  /** How many plans it worked in. */
  plans: count,
  /** It silences the diagnostic and mends nothing, so it is taught only once approved. */
  suppresses: z.boolean(),
  /** It may not be what helped, so one plan proves nothing. */
  uncertain: z.boolean(),
  /** It isn't known to be harmless, so it is taught only once approved. */
  risky: z.boolean().optional(),
  /** It was first seen after the pattern was approved, so that approval isn't of this. */
  unapproved: z.boolean().optional(),
  /** What it changed in the failed call, without the operands that the change left alone. */
  change: z
    .object({ sort: z.enum(['replace', 'drop', 'quote', 'move', 'root']), from: text, to: text })
    .optional(),
  /** The calls that it mends, where it shows that better than the error did. */
  triggers: texts.optional(),
  /** The trigger to use in their place, once there are several. */
  broader: text.optional(),
});

/** The cause of an observed failure. */
const causeSchema = z.object({
  signature: text,
  /** The version of the algorithm that made `signature`. */
  version: count,
  /** The line of output that stated it, most recently. */
  line: text,
  /** The part of the command, or the call, that failed most recently. */
  call: text,
  /** The missing thing, or the rule's id. */
  subject: text.nullable(),
  /** The folder, from the project's root, on which it depends; null if it holds anywhere. */
  folder: text.nullable(),
  /** The call couldn't start its work, rather than went wrong in it. */
  setup: z.boolean(),
  /** The error said what was missing, so one plan is evidence enough. */
  named: z.boolean(),
  /** It is worth a warning even when nothing is known to fix it. */
  stands_alone: z.boolean(),
  /** The sort of error, as `findCauses` names it. */
  category: text.optional(),
  /** It is about the programs on a machine, rather than about the project. */
  local: z.boolean().optional(),
  /** It is a state that may pass by itself, such as a port in use. */
  passing: z.boolean().optional(),
});

/** How runs of a pattern's trigger went when the fix wasn't in place. A plan's repeats count once. */
const recordSchema = z.object({
  failed: count,
  worked: count,
  /** The latest, oldest first: `f` failed and `w` worked. */
  recent: text.regex(/^[fw]*$/),
});

/** What people decided about a pattern. It outranks what was learned. */
const curationSchema = z.object({
  pattern: text,
  preventive_checks: texts,
  keywords: texts,
  /** A call that has all of these marks, such as `--force` or `env:CI`, is not warned about. */
  unless: texts,
  muted: z.boolean(),
  approved: z.boolean(),
  /** The lessons file lists it. */
  shared: z.boolean(),
  /** Of its entry there, which is applied again only when it changes. */
  digest: text,
  /** Present for a rule. It is for display: rules are enforced from their file. */
  rule: ruleSchema,
});

/** A failure that may recur. One that has a fix is a lesson. */
export const patternSchema = z.object({
  /** Made from the project and the failure, so it is the same in every clone. */
  id,
  /** Null applies to every project. */
  project: id.nullable(),
  kind: kindSchema,
  /** `file` is a lessons file; `refusal` is what a user typed on refusing a call. */
  origin: z.enum(['observed', 'recorded', 'correction', 'refusal', 'file']),
  /**
   * Only a `live` pattern is ever shown. A `candidate` lacks evidence, a `pending` one waits for a
   * user's approval, and a `retired` one has stopped failing.
   */
  status: z.enum(['candidate', 'pending', 'live', 'retired', 'muted']),
  /** What goes wrong, in one line. */
  pattern: text,
  keywords: texts,
  /** What to do about it: people's words if there are any, else the best fix with its evidence. */
  preventive_checks: texts,
  /** The actions that it applies to, such as `command:npm run lint` or `path:config.yml`. */
  triggers: texts,
  /** How many times it failed. */
  frequency: count,
  /** The latest failures, oldest first. */
  historical_failures: texts,
  /** How many plans it failed in. */
  plans: count,
  /** Calls spent between a failure and its recovery, the failure included, over all plans. */
  calls_lost: count,
  /** Best first. */
  fixes: z.array(fixSchema),
  cause: causeSchema.nullable(),
  /** Plans that failed this way since it last retired, less those that undid it themselves. */
  failing_plans: count,
  /** Plans since its last failure in which its trigger worked without the fix. */
  working_plans: count,
  /** Folders other than its own in which its trigger has worked. */
  working_folders: texts,
  /** Absent if it was never observed. */
  record: recordSchema.optional(),
  /** For a `local` cause, the machines on which it failed. */
  machines: texts.optional(),
  /** For a tool's lesson: by a value's digest, marks of the few users who have sent it. */
  senders: z.record(text, texts).optional(),
  /** It came back after it had retired. */
  regressed: z.boolean(),
  /** Plans that were shown it before they had failed this way. */
  warned_plans: count,
  /** Those of `warned_plans` in which the failure came anyway. */
  failed_after_warning: count,
  curation: curationSchema.partial(),
  first_seen_at: time,
  last_seen_at: time,
});

/** One sort of event for one pattern in one plan. All but `count` describe the first of them. */
export const evidenceSchema = z.object({
  pattern_id: id,
  plan_id: id,
  /**
   * `warned` is shown before the plan failed this way, `reminded` after; `ignored` is a failure
   * after a warning; `worked` is the trigger working without the fix.
   */
  event: z.enum([
    'failed',
    'fixed',
    'worked',
    'warned',
    'reminded',
    'blocked',
    'ignored',
    'retired',
    'regressed',
  ]),
  at: time,
  count,
  action_id: text.nullable(),
  /** The call that failed, or the fix. */
  detail: text,
});

export type ErrorPattern = z.infer<typeof patternSchema>;
export type Fix = z.infer<typeof fixSchema>;
export type PatternCause = z.infer<typeof causeSchema>;
export type TrackRecord = z.infer<typeof recordSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type EvidenceEvent = Evidence['event'];
