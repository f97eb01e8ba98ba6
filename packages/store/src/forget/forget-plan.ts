import { NotFoundError } from '@hardwon/core-types';
import { indexPattern, type ErrorPattern, type Evidence } from '@hardwon/error-patterns';
import type { Database } from '../database/database';
import { SqlPatternRepository } from '../patterns/sql-pattern-repository';
import { deletePlans } from '../upkeep/delete-plans';
import type { Forgotten } from './forget';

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
  const patterns = await repository.get(evidence.map(({ pattern_id }) => pattern_id));
  for (const pattern of patterns) {
    const forgotten = evidence.filter(({ pattern_id }) => pattern_id === pattern.id);
    const remaining = await repository.listEvidence(pattern.id);
    const failedIn = (list: Evidence[]) => list.some(({ event }) => event === 'failed');
    const endorsed = pattern.curation.approved || pattern.curation.shared;
    if (failedIn(forgotten) && !failedIn(remaining) && !endorsed)
      await repository.delete(pattern.id);
    else await repository.save(indexPattern(withoutPlan(pattern, forgotten, remaining)));
  }
  return { ...deleted, patterns: patterns.length, other_records };
}

/** The pattern without one plan's counts, and with other plans' examples in place of its own. */
function withoutPlan(
  pattern: ErrorPattern,
  forgotten: Evidence[],
  remaining: Evidence[],
): ErrorPattern {
  const find = (event: Evidence['event']) => forgotten.find((evidence) => evidence.event === event);
  const examples = (event: Evidence['event']) =>
    remaining.filter((evidence) => evidence.event === event).map(({ detail }) => detail);
  const less = (figure: number, event: Evidence['event']) =>
    Math.max(0, figure - (find(event) ? 1 : 0));
  const [failed, fixed] = [find('failed'), find('fixed')];

  const result = {
    ...pattern,
    plans: less(pattern.plans, 'failed'),
    failing_plans: less(pattern.failing_plans, 'failed'),
    working_plans: less(pattern.working_plans, 'worked'),
    warned_plans: less(pattern.warned_plans, 'warned'),
    failed_after_warning: less(pattern.failed_after_warning, 'ignored'),
    fixes: pattern.fixes
      .map((fix) => (fix.text === fixed?.detail ? { ...fix, plans: fix.plans - 1 } : fix))
      .filter((fix) => fix.plans > 0),
  };
  if (failed) {
    result.frequency = Math.max(0, pattern.frequency - failed.count);
    result.calls_lost = Math.round(
      (pattern.calls_lost * result.plans) / Math.max(pattern.plans, 1),
    );
    // Only a plan's first failure is on record as that plan's, so only those are safe to keep.
    result.historical_failures = examples('failed').slice(-pattern.historical_failures.length);
  }
  return result;
}
