import type { Decision } from '@hardwon/core-types';
import type { SnapshotPart } from '@hardwon/decision-hooks';

type JsonField = 'alternatives_considered' | 'influenced_by' | 'child_plan_ids';

/**
 * The user's text is in `question`, `chosen_option`, `rationale` and `key`, and as JSON in
 * `alternatives_considered`, `relevant_resources`, `guidance` and `metadata`. The three `…_ref` columns each
 * hold the `ref` of a part, or "null", which has no part.
 */
export type DecisionRow = Omit<
  Decision,
  | JsonField
  | 'context_snapshot'
  | 'guidance'
  | 'correction'
  | 'result_redacted'
  | 'metadata'
  | 'duration_ms'
  | 'trace_id'
> &
  Record<JsonField, string> & {
    hot_context_hash: string;
    hot_context_ref: string;
    /** Without its `checkpoint:`. */
    actor_state_ref: string;
    /** A list of ids. */
    relevant_resources: string;
    guidance: string | null;
    result_redacted: number;
    correction_mode: 'revert' | 'append' | null;
    corrected_decision_id: string | null;
    metadata: string | null;
    duration_ms: number | null;
    trace_id: string | null;
  };

/**
 * `children` is a JSON list of refs. Writers rely on this: while a part is stored, so are its
 * `children` and its `previous`.
 */
export type PartRow = Omit<SnapshotPart, 'children'> & { children: string };

export interface DecisionTables {
  decisions: DecisionRow;
  /**
   * Derived from `decisions`: a decision of `plan_id` has the source as its parent or influence.
   * Sources known to be in the same plan are left out. A row too many does no harm.
   */
  decision_links: { source_decision_id: string; plan_id: string };
  snapshot_parts: PartRow;
}
