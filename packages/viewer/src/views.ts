/**
 * What the page is given. It never holds a user's JSON, only text. A field whose name ends in `id`
 * or `ids`, and `superseded_by` and `influenced_by`, are kept exactly; the rest is made readable.
 */
import type { Action, Decision, Outcome } from '@hardwon/core-types';
import type { LessonRow } from './lesson-views';

export interface Overview {
  name: string;
  /** In the order of `learn`, then the rest. */
  lessons: LessonRow[];
  /** When each of the project's plans was last active, earliest first. */
  timeline: string[];
  set_aside: string;
  plans: PlanRow[];
}

export interface PromptRow extends Pick<Decision, 'plan_id' | 'decision_id'> {
  text: string;
}

export interface PlanRow {
  plan_id: string;
  title: string | null;
  source: string | null;
  imported: boolean;
  last_active_at: string;
  decisions: number;
  superseded: number;
  actions: number;
  failed_actions: number;
}

/** Where a decision is drawn. Lanes count from 0, on the left. */
export interface Place {
  lane: number;
  /** How it hangs from its parent: not at all, straight below it, or from the lane to its left. */
  joint: 'root' | 'trunk' | 'branch';
  /** The lanes whose lines go on below it, as bits. */
  rails: number;
}

export interface DecisionRef extends Pick<Decision, 'decision_id' | 'plan_id' | 'sequence_number'> {
  /** The choice, on one line. */
  summary: string;
}

export interface DecisionRow
  extends
    DecisionRef,
    Place,
    Pick<
      Decision,
      | 'parent_decision_id'
      | 'influenced_by'
      | 'child_plan_ids'
      | 'superseded_by'
      | 'phase'
      | 'decision_type'
      | 'confidence_score'
    > {
  outcome: Outcome | null;
  /** A user's intervention that is no correction is a prompt. */
  is_correction: boolean;
}

/** A message of a conversation, or another part of a snapshot. */
export interface Block {
  label: string;
  text: string;
}

export interface Difference extends Block {
  kind: 'added' | 'removed' | 'changed';
  /** The text that a change replaced. */
  before?: string;
}

export interface Snapshot {
  messages: Block[];
  fields: Block[];
}

/** What a decision saw and produced. It is the bulk of a plan, so an export may leave it out. */
export interface Trace extends Snapshot {
  /** The step before; null if there was none. */
  from_id: string | null;
  differences: Difference[];
  result: string | null;
  action: Pick<Action, 'exit_code' | 'output'> | null;
}

export type Statement = Pick<
  Decision,
  | 'decision_id'
  | 'origin'
  | 'question'
  | 'chosen_option'
  | 'alternatives_considered'
  | 'rationale'
  | 'guidance'
  | 'correction'
  | 'created_at'
> & {
  resources: string[];
  /** Why it is a root although it names a parent. */
  detached: string | null;
};

export interface DecisionView {
  statement: Statement;
  trace: Trace | null;
  /** The standing decisions that depend on it. */
  dependants: { total: number; first: DecisionRef[] };
}

export interface CodePlace {
  uko_node: string;
  start_line?: number;
  end_line?: number;
}

export interface ContextView {
  budget: number;
  tokens: number;
  fragments: (CodePlace & { depth: number; tokens: number; content: string; reason?: string })[];
  dropped: (CodePlace & { reason: 'budget' | 'duplicate' | 'overlap' })[];
  dropped_total: number;
  index: { files: number };
  warnings: { message: string }[];
}
