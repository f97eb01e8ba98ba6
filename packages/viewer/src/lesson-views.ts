/** What the page is given about lessons. The rules at the top of `views.ts` hold here too. */
import type { ErrorPattern, Evidence, Fix } from '@hardwon/error-patterns';

/** `lessons` and `pending` are those of `learn`. */
export type ListName = 'lessons' | 'pending' | 'rules' | 'watching' | 'retired' | 'muted';

/** All the text of a lesson. Any of it may come from any plan in which the lesson failed. */
export interface Wording extends Pick<ErrorPattern, 'pattern' | 'triggers'> {
  /** What agents are told to do or, for a pending lesson, what they would be told. */
  advice: string[];
  /** The same without counts, as the lessons file would hold it. */
  plain_advice: string[];
  fixes: Pick<Fix, 'kind' | 'before' | 'text' | 'plans' | 'suppresses'>[];
  rule: ErrorPattern['curation']['rule'] | null;
}

/** What agents were told of a lesson, and what came of it. */
export interface Heeding {
  first_shown_at: string;
  warned: number;
  denied: number;
  asked: number;
  followed: number;
  overridden: number;
  overridden_failed: number;
}

export interface LessonRow
  extends
    Wording,
    Pick<ErrorPattern, 'id' | 'kind' | 'origin' | 'status' | 'regressed' | 'last_seen_at'> {
  /** Empty for one that is counted in another's row. */
  lists: ListName[];
  /** Lessons that teach the same for other spellings. The counts below cover them. */
  alike_ids: string[];
  /** Whose lessons file lists it. */
  file: 'project' | 'personal' | null;
  failures: number;
  plans: number;
  calls_lost: number;
  /** For each plan in which it failed, its place in the timeline and its failures. */
  history: [place: number, failures: number][];
  /** Null until an agent is told. */
  heeding: Heeding | null;
}

export interface EvidenceRow extends Pick<Evidence, 'plan_id' | 'at' | 'count' | 'detail'> {
  event: Evidence['event'] | 'corrected';
  decision_id: string | null;
}

export interface LessonView {
  /** Latest first. */
  evidence: EvidenceRow[];
  evidence_total: number;
  /** What the latest failure printed. */
  output: string | null;
}

/** The calls that each lesson would have spoken of. One that would have said nothing may be absent. */
export interface BacktestView {
  calls: number;
  lessons: {
    id: string;
    matched: number;
    failed: number;
    worked: number;
    plans: number;
    examples: { plan_id: string; call: string; outcome: string }[];
  }[];
}
