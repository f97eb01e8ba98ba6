import type { Database } from '../database/database';
import { batches } from '../database/batches';
import { notePlans } from '../erased/erased';
import { sweepParts } from './reachable-parts';

export interface Deleted {
  plans: number;
  decisions: number;
  actions: number;
  snapshot_parts: number;
}

/** Deletes the plans, and every snapshot part that is then unused. Call it in an exclusive transaction. */
export async function deletePlans(
  db: Database,
  plan_ids: string[],
  how: 'forgotten' | 'pruned',
): Promise<Deleted> {
  await notePlans(db, plan_ids, how);
  const rows = { plans: 0, decisions: 0, decision_links: 0, actions: 0 };
  for (const batch of batches(plan_ids)) {
    for (const table of Object.keys(rows) as (keyof typeof rows)[]) {
      const deleted = await db.sql
        .deleteFrom(table)
        .where('plan_id', 'in', batch)
        .executeTakeFirst();
      rows[table] += Number(deleted.numDeletedRows);
    }
  }
  const { decisions, actions } = rows;
  return { plans: plan_ids.length, decisions, actions, snapshot_parts: await sweepParts(db) };
}
