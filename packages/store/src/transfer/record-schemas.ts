import {
  actionSchema,
  decisionSchema,
  nonBlankSchema as id,
  planSchema,
  storedTimeSchema as time,
  type JsonValue,
} from '@hardwon/core-types';
import { snapshotPartSchema } from '@hardwon/decision-hooks';
import { evidenceSchema, patternSchema } from '@hardwon/error-patterns';
import * as z from 'zod';
import type { Records, RecordType } from './format';

const text = z.string();
const count = z.int().min(0);
const project = id.nullable();
/** It was parsed from JSON, so it needs no walk. */
const json = z.custom<JsonValue>((value) => value !== undefined, 'is required');

/** The compiler keeps these in step with the records' types. */
export const RECORD_SCHEMAS: { [Type in RecordType]: z.ZodType<Records[Type]> } = {
  plan: planSchema,
  snapshot_part: snapshotPartSchema,
  decision: decisionSchema,
  action: actionSchema,
  pattern: z.object({ pattern: patternSchema, evidence: z.array(evidenceSchema) }),
  plan_notes: z.object({
    project,
    plan_id: id,
    started_at: time,
    state: z.record(text, json),
  }),
  learned_action: z.object({ project, plan_id: id, action_id: id }),
  set_aside: z.object({ project, reason: id, count }),
  erased_id: z.object({ digest: id, until: time.nullable() }),
  erased_text: z.object({ digest: id, length: z.int().min(1), hash: z.int32(), marker: id }),
};
