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
  const listed = await new SqlPlanLog(db).getPlan(plan_id);
  const forgotten = await forgetPlans(db, [plan_id]);
  if (!listed && forgotten.decisions + forgotten.actions + forgotten.other_records === 0)
    throw new NotFoundError('plan', plan_id);
  return forgotten;
}

/** The same for each of a user's plans. A user with none is no fault. */
export async function forgetUser(db: Database, user_id: string): Promise<Forgotten> {
  const plans = db.sql.selectFrom('plans').select('plan_id').where('user_id', '=', user_id);
  return forgetPlans(
    db,
    (await plans.execute()).map(({ plan_id }) => plan_id),
  );
}

async function forgetPlans(db: Database, plan_ids: string[]): Promise<Forgotten> {
  const deleted = await deletePlans(db, plan_ids, 'forgotten');
  const patterns = new Set<string>();
  let other_records = 0;
  for (const plan_id of plan_ids) other_records += await unlearn(db, plan_id, patterns);
  return { ...deleted, patterns: patterns.size, other_records };
}

/** Resolves to how many records it deleted, and adds the ids of the patterns that it changed. */
async function unlearn(db: Database, plan_id: string, changed: Set<string>): Promise<number> {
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

  const repository = new SqlPatternRepository(db);
  const plans = new SqlPlanLog(db);
  const patterns = await repository.get(evidence.map(({ pattern_id }) => pattern_id));
  for (const pattern of patterns) {
    changed.add(pattern.id);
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
  return other_records;
}
