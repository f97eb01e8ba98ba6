import { nonBlankSchema, validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import type { Database } from '../database/database';
import type { Deleted } from '../upkeep/delete-plans';
import { eraseRemnants } from '../upkeep/reclaim';
import { changeOrRehearse } from '../upkeep/rehearse';
import { Eraser } from './eraser';
import { forgetPlan, forgetUser } from './forget-plan';
import { forgetText } from './forget-text';

const requestSchema = z.strictObject({
  plan_id: nonBlankSchema.optional(),
  user_id: nonBlankSchema.optional(),
  text: z.union([z.string(), z.instanceof(Eraser)], { error: 'must be text' }).optional(),
  dry_run: z.boolean().default(false),
});

/** Give an `Eraser` to put the same marker in files of your own. */
export type ForgetRequest = (
  { plan_id: string } | { user_id: string } | { text: string | Eraser }
) & {
  dry_run?: boolean;
};

/** How many records of each sort were deleted or rewritten. */
export interface Forgotten extends Deleted {
  patterns: number;
  /** Evidence, and the state of learning. */
  other_records: number;
}

export async function forget(db: Database, request: ForgetRequest): Promise<Forgotten> {
  const { dry_run, ...what } = validate(requestSchema, request, 'request');
  const forgotten = await changeOrRehearse(db, dry_run, chooseWork(db, what));
  // Also when nothing was found: the text may be in a row that was pruned, or erased by a run cut short.
  if (!dry_run) await eraseRemnants(db);
  return forgotten;
}

function chooseWork(db: Database, what: Omit<z.output<typeof requestSchema>, 'dry_run'>) {
  const { plan_id, user_id, text = '' } = what;
  if (Object.values(what).filter((given) => given !== undefined).length !== 1)
    throw new ValidationError('request', 'must have one of plan_id, user_id and text');
  if (plan_id !== undefined) return () => forgetPlan(db, plan_id);
  if (user_id !== undefined) return () => forgetUser(db, user_id);
  const eraser = typeof text === 'string' ? new Eraser(text) : text;
  return () => forgetText(db, eraser);
}
