import type { Decision, JsonObject } from '@hardwon/core-types';
import type { SnapshotPart } from '@hardwon/decision-hooks';
import type { DecisionRow, PartRow } from './tables';

const STATE_PREFIX = 'checkpoint:';

export function toDecisionRow(decision: Decision): DecisionRow {
  const { context_snapshot: snapshot, correction, guidance } = decision;
  return {
    decision_id: decision.decision_id,
    plan_id: decision.plan_id,
    parent_decision_id: decision.parent_decision_id,
    sequence_number: decision.sequence_number,
    key: decision.key,
    phase: decision.phase,
    decision_type: decision.decision_type,
    origin: decision.origin,
    question: decision.question,
    chosen_option: decision.chosen_option,
    alternatives_considered: JSON.stringify(decision.alternatives_considered),
    confidence_score: decision.confidence_score,
    rationale: decision.rationale,
    influenced_by: JSON.stringify(decision.influenced_by),
    child_plan_ids: JSON.stringify(decision.child_plan_ids),
    hot_context_hash: snapshot.hot_context_hash,
    hot_context_ref: snapshot.hot_context_ref,
    actor_state_ref: snapshot.actor_state_ref.slice(STATE_PREFIX.length),
    relevant_resources: JSON.stringify(
      snapshot.relevant_resources.map(({ resource_id }) => resource_id),
    ),
    guidance: guidance && JSON.stringify(guidance),
    result_ref: decision.result_ref,
    result_redacted: Number(decision.result_redacted),
    correction_mode: correction?.mode ?? null,
    corrected_decision_id: correction?.decision_id ?? null,
    superseded_by: decision.superseded_by,
    created_at: decision.created_at,
    metadata: decision.metadata ? JSON.stringify(decision.metadata) : null,
    duration_ms: decision.duration_ms ?? null,
    trace_id: decision.trace_id ?? null,
  };
}

export function toDecision(row: DecisionRow): Decision {
  const { correction_mode: mode, corrected_decision_id: decision_id, guidance } = row;
  return {
    decision_id: row.decision_id,
    plan_id: row.plan_id,
    parent_decision_id: row.parent_decision_id,
    sequence_number: row.sequence_number,
    key: row.key,
    phase: row.phase,
    decision_type: row.decision_type,
    origin: row.origin,
    question: row.question,
    chosen_option: row.chosen_option,
    alternatives_considered: parseList(row.alternatives_considered),
    confidence_score: row.confidence_score,
    rationale: row.rationale,
    influenced_by: parseList(row.influenced_by),
    child_plan_ids: parseList(row.child_plan_ids),
    context_snapshot: {
      hot_context_hash: row.hot_context_hash,
      hot_context_ref: row.hot_context_ref,
      actor_state_ref: STATE_PREFIX + row.actor_state_ref,
      relevant_resources: parseList(row.relevant_resources).map((resource_id) => ({ resource_id })),
    },
    guidance: guidance === null ? null : (JSON.parse(guidance) as Decision['guidance']),
    result_ref: row.result_ref,
    result_redacted: row.result_redacted === 1,
    correction: mode === null || decision_id === null ? null : { mode, decision_id },
    superseded_by: row.superseded_by,
    created_at: row.created_at,
    ...(row.metadata !== null && { metadata: JSON.parse(row.metadata) as JsonObject }),
    ...(row.duration_ms !== null && { duration_ms: row.duration_ms }),
    ...(row.trace_id !== null && { trace_id: row.trace_id }),
  };
}

export function toPartRow({ ref, previous, children, list_hash, body }: SnapshotPart): PartRow {
  return { ref, previous, children: JSON.stringify(children), list_hash, body };
}

export function toPart(row: PartRow): SnapshotPart {
  return { ...row, children: parseList(row.children) };
}

function parseList(json: string): string[] {
  return JSON.parse(json) as string[];
}
