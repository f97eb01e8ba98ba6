/** A `note` was put in words by a person or an agent; the other three are learned from actions. */
export type PatternKind = 'command' | 'path' | 'code' | 'note';

/** `file` is a lessons file; `refusal` is what a user typed on refusing a call. */
export type PatternOrigin = 'observed' | 'recorded' | 'correction' | 'refusal' | 'file';

/**
 * Only a `live` pattern is ever shown. A `candidate` lacks evidence, a `pending` one waits for a
 * user's approval, and a `retired` one has stopped failing.
 */
export type PatternStatus = 'candidate' | 'pending' | 'live' | 'retired' | 'muted';

/** What was seen to work after a failure. */
export interface Fix {
  /** Equal for fixes that are the same but for their operands. */
  key: string;
  /** Use this `instead`; run this `first`; or an `edit` to the line that a diagnostic named. */
  kind: 'instead' | 'first' | 'edit';
  /** The latest example: a command, a call, a path, or the line after its edit. */
  text: string;
  /** For an edit, the line as it was: empty if the edit added one, absent if unknown. */
  before?: string;
  /** What sets the fix apart from a failing call, such as `env:CI` or `--force`; `!--force` is its absence. */
  marks: string[];
  /** How many plans it worked in. */
  plans: number;
  /** It silences the diagnostic and mends nothing, so it is taught only once approved. */
  suppresses: boolean;
  /** It was one of several edits that could have been the fix, so one plan proves nothing. */
  uncertain: boolean;
}

/** The cause of an observed failure. */
export interface PatternCause {
  signature: string;
  /** The version of the algorithm that made `signature`. */
  version: number;
  /** The line of output that stated it, most recently. */
  line: string;
  /** The part of the command, or the call, that failed most recently. */
  call: string;
  /** The missing thing, or the rule's id. */
  subject: string | null;
  /** The folder, from the project's root, on which it depends; null if it holds anywhere. */
  folder: string | null;
  /** The call couldn't start its work, rather than went wrong in it. */
  setup: boolean;
  /** The error said what was missing, so one plan is evidence enough. */
  named: boolean;
  /** It is worth a warning even when nothing is known to fix it. */
  stands_alone: boolean;
}

/** What people decided about a pattern. It outranks what was learned. */
export interface Curation {
  pattern?: string;
  preventive_checks?: string[];
  keywords?: string[];
  /** A call that has all of these marks, such as `--force` or `env:CI`, is not warned about. */
  unless?: string[];
  muted?: boolean;
  approved?: boolean;
  /** The lessons file lists it. */
  shared?: boolean;
}

/** A failure that may recur. One that has a fix is a lesson. */
export interface ErrorPattern {
  /** Made from the project and the failure, so it is the same in every clone. */
  id: string;
  /** Null applies to every project. */
  project: string | null;
  kind: PatternKind;
  origin: PatternOrigin;
  status: PatternStatus;
  /** What goes wrong, in one line. */
  pattern: string;
  keywords: string[];
  /** What to do about it: people's words if there are any, else the best fix with its evidence. */
  preventive_checks: string[];
  /** The actions that it applies to, such as `command:npm run lint` or `path:config.yml`. */
  triggers: string[];
  /** How many times it failed. */
  frequency: number;
  /** The latest failures, oldest first. */
  historical_failures: string[];
  /** How many plans it failed in. */
  plans: number;
  /** Calls spent between a failure and its recovery, the failure included, over all plans. */
  calls_lost: number;
  /** Best first. */
  fixes: Fix[];
  cause: PatternCause | null;
  /** Plans that failed this way since it last retired, less those that undid it themselves. */
  failing_plans: number;
  /** Plans since its last failure in which its trigger worked without the fix. */
  working_plans: number;
  /** Folders other than its own in which its trigger has worked. */
  working_folders: string[];
  /** It came back after it had retired. */
  regressed: boolean;
  /** Plans that were shown it before they had failed this way. */
  warned_plans: number;
  /** Those of `warned_plans` in which the failure came anyway. */
  failed_after_warning: number;
  curation: Curation;
  first_seen_at: string;
  last_seen_at: string;
}

/**
 * `warned` is shown before the plan failed this way, `reminded` after; `ignored` is a failure after
 * a warning; `worked` is the trigger working without the fix.
 */
export type EvidenceEvent =
  | 'failed'
  | 'fixed'
  | 'worked'
  | 'warned'
  | 'reminded'
  | 'blocked'
  | 'ignored'
  | 'retired'
  | 'regressed';

/** One sort of event for one pattern in one plan. All but `count` describe the first of them. */
export interface Evidence {
  pattern_id: string;
  plan_id: string;
  event: EvidenceEvent;
  at: string;
  count: number;
  action_id: string | null;
  /** The call that failed, or the fix. */
  detail: string;
}
