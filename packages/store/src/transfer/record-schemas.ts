import {
  actionSchema,
  decisionSchema,
  nonBlankSchema as id,
  planSchema,
  storedTimeSchema as time,
  type JsonValue,
} from '@hardwon/core-types';
import { snapshotPartSchema } from '@hardwon/decision-hooks';
import * as z from 'zod';
import type { Records, RecordType } from './format';

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const project = id.nullable();
/** It was parsed from JSON, so it needs no walk. */
const json = z.custom<JsonValue>((value) => value !== undefined, 'is required');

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
  plan: planSchema,
  snapshot_part: snapshotPartSchema,
  decision: decisionSchema,
  action: actionSchema,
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
