import { NotFoundError } from '@hardwon/core-types';
import { indexPattern, type Evidence } from '@hardwon/error-patterns';
import type { Database } from '../database/database';
import { SqlPatternRepository } from '../patterns/sql-pattern-repository';
import { SqlPlanLog } from '../plans/sql-plan-log';
import { deletePlans } from '../upkeep/delete-plans';
import type { Forgotten } from './forget';
import { withoutPlan } from './without-plan';

/** Deletes a plan and takes back what it taught. Call it in an exclusive transaction. */
export async function forgetPlan(db: Database, plan_id: string): Promise<Forgotten> {
  const evidence = await db.sql
    .deleteFrom('pattern_evidence')
    .where('plan_id', '=', plan_id)
    .returningAll()
    .execute();
  let other_records = evidence.length;
  for (const table of ['pattern_notes', 'pattern_actions'] as const) {
    const deleted = await db.sql
      .deleteFrom(table)
      .where('plan_id', '=', plan_id)
      .executeTakeFirst();
    other_records += Number(deleted.numDeletedRows);
  }

  const listed = await db.sql
    .selectFrom('plans')
    .select('plan_id')
    .where('plan_id', '=', plan_id)
    .executeTakeFirst();
  const deleted = await deletePlans(db, [plan_id]);
  if (!listed && deleted.decisions + deleted.actions + other_records === 0)
    throw new NotFoundError('plan', plan_id);

  const repository = new SqlPatternRepository(db);
  const plans = new SqlPlanLog(db);
  const patterns = await repository.get(evidence.map(({ pattern_id }) => pattern_id));
  for (const pattern of patterns) {
    const forgotten = evidence.filter(({ pattern_id }) => pattern_id === pattern.id);
    const remaining = await repository.listEvidence(pattern.id);
    const failedIn = (list: Evidence[]) => list.some(({ event }) => event === 'failed');
    const endorsed = pattern.curation.approved || pattern.curation.shared;
    if (failedIn(forgotten) && !failedIn(remaining) && !endorsed)
      await repository.delete(pattern.id);
    else
      await repository.save(
        indexPattern(await withoutPlan(pattern, { forgotten, remaining }, plans)),
      );
  }
  return { ...deleted, patterns: patterns.length, other_records };
}
