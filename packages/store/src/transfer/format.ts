/**
 * An export is lines of JSON: a header with the version, the records, and an end that counts them,
 * so that a file that was cut short is known for one. What can be derived is left out.
 */
import type { Action, Decision, Plan } from '@hardwon/core-types';
import type { SnapshotPart } from '@hardwon/decision-hooks';
import type { ErrorPattern, Evidence, PlanNotes } from '@hardwon/error-patterns';
import type { ErasedId } from '../erased/tables';
import type { TextDigest } from '../erased/text-digest';

export const EXPORT_VERSION = 2;
export const HEADER_TYPE = 'hardwon_export';

/** A pattern travels with its evidence, which is what tells two stores' counts apart. */
export interface PatternHistory {
  pattern: ErrorPattern;
  evidence: Evidence[];
}

/** The `record` of each `type` of line. */
export interface Records {
  plan: Plan;
  snapshot_part: SnapshotPart;
  decision: Decision;
  action: Action;
  pattern: PatternHistory;
  plan_notes: PlanNotes;
  learned_action: { project: string | null; plan_id: string; action_id: string };
  set_aside: { project: string | null; reason: string; count: number };
  erased_id: ErasedId;
  erased_text: TextDigest;
}

export type RecordType = keyof Records;
export type Line = { [Type in RecordType]: { type: Type; record: Records[Type] } }[RecordType];

export interface RecordCounts {
  plans: number;
  decisions: number;
  actions: number;
  patterns: number;
  /** Of all types, with snapshot parts and the state of learning. */
  records: number;
}

const COUNTED_AS: Partial<Record<RecordType, keyof RecordCounts>> = {
  plan: 'plans',
  decision: 'decisions',
  action: 'actions',
  pattern: 'patterns',
};

export function noCounts(): RecordCounts {
  return { plans: 0, decisions: 0, actions: 0, patterns: 0, records: 0 };
}

export function countRecord(counts: RecordCounts, type: RecordType): void {
  const field = COUNTED_AS[type];
  if (field) counts[field] += 1;
  counts.records += 1;
}
