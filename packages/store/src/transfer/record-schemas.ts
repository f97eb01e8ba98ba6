import { decisionDraftSchema, nonBlankSchema as id, type JsonValue } from '@hardwon/core-types';
import * as z from 'zod';
import type { Records, RecordType } from './format';

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
/** Times are compared as text, so they must all be spelled one way. */
const time = z.iso.datetime({
  precision: 3,
  error: 'must be a time like 2026-01-31T09:30:00.000Z',
});
const project = id.nullable();
/** It was parsed from JSON, so it needs no walk. */
const json = z.custom<JsonValue>((value) => value !== undefined, 'is required');

function isJson(source: string): boolean {
  try {
    JSON.parse(source);
    return true;
  } catch {
    return false;
  }
}

const decision = z.object({
  decision_id: id,
  plan_id: id,
  parent_decision_id: id.nullable(),
  sequence_number: z.int().min(1),
  key: text.nullable(),
  phase: z.enum(['strategize', 'execute']),
  decision_type: decisionDraftSchema.shape.decision_type,
  origin: z.enum(['declared', 'observed']),
  question: text,
  chosen_option: text,
  alternatives_considered: texts,
  confidence_score: z.number().min(0).max(1).nullable(),
  rationale: text.nullable(),
  influenced_by: texts,
  child_plan_ids: texts,
  context_snapshot: z.object({
    hot_context_hash: id,
    hot_context_ref: id,
    actor_state_ref: text.startsWith('checkpoint:', 'must start with "checkpoint:"'),
    relevant_resources: z.array(z.object({ resource_id: text })),
  }),
  guidance: z.object({ shown: texts, dropped: texts }).nullable(),
  result_ref: id.nullable(),
  result_redacted: z.boolean(),
  correction: z.object({ mode: z.enum(['revert', 'append']), decision_id: id }).nullable(),
  superseded_by: id.nullable(),
  created_at: time,
});

const fix = z.object({
  key: text,
  kind: z.enum(['instead', 'first', 'edit']),
  text,
  before: text.optional(),
  marks: texts,
  plans: count,
  suppresses: z.boolean(),
  uncertain: z.boolean(),
});

const cause = z.object({
  signature: text,
  version: count,
  line: text,
  call: text,
  subject: text.nullable(),
  folder: text.nullable(),
  setup: z.boolean(),
  named: z.boolean(),
  stands_alone: z.boolean(),
});

const curation = z.object({
  pattern: text,
  preventive_checks: texts,
  keywords: texts,
  unless: texts,
  muted: z.boolean(),
  approved: z.boolean(),
  shared: z.boolean(),
});

const pattern = z.object({
  id,
  project,
  kind: z.enum(['command', 'path', 'code', 'note']),
  origin: z.enum(['observed', 'recorded', 'correction', 'refusal', 'file']),
  status: z.enum(['candidate', 'pending', 'live', 'retired', 'muted']),
  pattern: text,
  keywords: texts,
  preventive_checks: texts,
  triggers: texts,
  frequency: count,
  historical_failures: texts,
  plans: count,
  calls_lost: count,
  fixes: z.array(fix),
  cause: cause.nullable(),
  failing_plans: count,
  working_plans: count,
  working_folders: texts,
  regressed: z.boolean(),
  warned_plans: count,
  failed_after_warning: count,
  curation: curation.partial(),
  first_seen_at: time,
  last_seen_at: time,
});

const evidence = z.object({
  pattern_id: id,
  plan_id: id,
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
  detail: text,
});

/** The compiler keeps these in step with the records' types. */
export const RECORD_SCHEMAS: { [Type in RecordType]: z.ZodType<Records[Type]> } = {
  plan: z.object({
    plan_id: id,
    project,
    title: text.nullable(),
    source: text,
    imported: z.boolean(),
    started_at: time,
    last_active_at: time,
  }),
  snapshot_part: z.object({
    ref: id,
    body: text.refine(isJson, 'must hold JSON'),
    children: texts,
    previous: id.nullable(),
    list_hash: id.nullable(),
  }),
  decision,
  action: z.object({
    action_id: id,
    project,
    plan_id: id,
    decision_id: id.nullable(),
    at: time,
    command: text.nullable(),
    tool: text.nullable(),
    input: json,
    cwd: text.nullable(),
    exit_code: z.int().nullable(),
    outcome: z.enum(['ok', 'failed', 'refused', 'unknown']),
    output: text,
  }),
  pattern: z.object({ pattern, evidence: z.array(evidence) }),
  plan_notes: z.object({
    project,
    plan_id: id,
    started_at: time,
    state: z.record(text, json),
  }),
  learned_action: z.object({ project, plan_id: id, action_id: id }),
  set_aside: z.object({ project, reason: id, count }),
};
