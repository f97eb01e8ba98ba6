import type { ErrorPattern } from './pattern';

/** Why a failure taught nothing. */
export type SetAsideReason =
  | 'red_test'
  | 'compile_error'
  | 'cancelled'
  | 'edit_not_applied'
  | 'own_guidance'
  | 'scratch_work'
  | 'git_state'
  | 'unclear';

export interface ReportRow {
  pattern: ErrorPattern;
  /** Patterns that teach the same for other spellings of the command. `cost` and `failing` cover them. */
  alike: ErrorPattern[];
  /** What heeding it would have saved: plans hit, times the calls lost in each until recovery. */
  cost: number;
  /** The fix with its evidence, as a sentence; null if none is known. */
  fix: string | null;
  /** The commands or paths known to fail, as a document would spell them. */
  failing: string[];
}

export interface Report {
  /** Live lessons, and live patterns that hit several plans, by cost. */
  rows: ReportRow[];
  /** What is taught only if a user approves it: words typed on refusing a call, and suppressions. */
  pending: ErrorPattern[];
  /** Failures by why they are in no row. A reason that never applied is absent. */
  set_aside: Partial<Record<SetAsideReason | 'too_little_evidence' | 'retired' | 'muted', number>>;
  /** `set_aside` in one line; empty if nothing was. */
  set_aside_summary: string;
}

export interface Statistics {
  total_patterns: number;
  /** The sum of their frequencies, without kept corrections. */
  total_failures: number;
  /** Live patterns that say what to do. */
  lessons: number;
  by_kind: Record<ErrorPattern['kind'], number>;
  by_status: Record<ErrorPattern['status'], number>;
  warned_plans: number;
  failed_after_warning: number;
}
