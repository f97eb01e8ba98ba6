import { nonBlankSchema, timestampSchema, validate } from '@hardwon/core-types';
import { sql } from 'kysely';
import * as z from 'zod';
import type { Database } from '../database/database';
import { batches } from '../database/batches';
import { deletePlans, type Deleted } from './delete-plans';
import { reclaimSpace } from './reclaim';
import { changeOrRehearse } from './rehearse';

const requestSchema = z.strictObject({
  before: timestampSchema,
  project: nonBlankSchema.optional(),
  dry_run: z.boolean().default(false),
});

export interface PruneRequest {
  /** A plan is old if nothing has happened in it since then. */
  before: Date | string;
  /** Spares the plans of all other projects. */
  project?: string;
  dry_run?: boolean;
}

export interface Pruned extends Deleted {
  /** Old plans that stay because a remaining plan builds on them, or spawned them. */
  kept_plans: number;
}

export async function prune(db: Database, request: PruneRequest): Promise<Pruned> {
  const { before, project, dry_run } = validate(requestSchema, request, 'request');
  const pruned = await changeOrRehearse(db, dry_run, async () => {
    const old = await findOldPlans(db, before, project);
    const plan_ids = await withoutNeeded(db, old);
    // The notes' rows stay: lessons age by how many plans have started since.
    for (const batch of batches(plan_ids))
      await db.sql
        .updateTable('pattern_notes')
        .set({ state: '{}' })
        .where('plan_id', 'in', batch)
        .execute();
    return {
      ...(await deletePlans(db, plan_ids, 'pruned')),
      kept_plans: old.length - plan_ids.length,
    };
  });
  if (!dry_run && pruned.plans + pruned.snapshot_parts > 0) await reclaimSpace(db);
  return pruned;
}

/** A plan may be known only by its decisions, or only by its actions. */
async function findOldPlans(db: Database, before: string, project?: string): Promise<string[]> {
  const ours =
    project === undefined ? sql`` : sql`and coalesce(max(project), ${project}) = ${project}`;
  const { rows } = await sql<{ plan_id: string }>`
    select plan_id from (
      select plan_id, project, last_active_at as at from plans
      union all select plan_id, null, max(created_at) from decisions group by plan_id
      union all select plan_id, max(project), max(at) from actions group by plan_id
    ) as activity
    group by plan_id having max(at) < ${before} ${ours}`.execute(db.sql);
  return rows.map(({ plan_id }) => plan_id);
}

async function withoutNeeded(db: Database, old: string[]): Promise<string[]> {
  const needs = await findNeeds(db);
  const dropped = new Set(old);
  const kept = new Set([...needs.keys()].filter((plan_id) => !dropped.has(plan_id)));
  for (const plan_id of kept) {
    for (const needed of needs.get(plan_id) ?? []) if (dropped.delete(needed)) kept.add(needed);
  }
  return [...dropped];
}

/** For each plan, the other plans without which its tree would have a gap. */
async function findNeeds(db: Database): Promise<Map<string, Set<string>>> {
  const needs = new Map<string, Set<string>>();
  const add = (plan_id: string, needed: string) =>
    needs.set(plan_id, (needs.get(plan_id) ?? new Set<string>()).add(needed));

  const links = db.sql
    .selectFrom('decision_links as link')
    .innerJoin('decisions as source', 'source.decision_id', 'link.source_decision_id')
    .select(['link.plan_id', 'source.plan_id as needed']);
  for (const { plan_id, needed } of await links.execute()) add(plan_id, needed);

  const spawns = db.sql
    .selectFrom('decisions')
    .select(['plan_id', 'child_plan_ids'])
    .where('child_plan_ids', '!=', '[]');
  for (const { plan_id, child_plan_ids } of await spawns.execute())
    for (const child of JSON.parse(child_plan_ids) as string[]) add(plan_id, child);
  return needs;
}
