import { sha256, type JsonValue } from '@hardwon/core-types';
import { sql } from 'kysely';
import { batches } from '../database/batches';
import type { Database } from '../database/database';
import type { ErasedId } from './tables';
import { eraseByDigest, type TextDigest } from './text-digest';

/** 80 bits: no two of a store's ids share them. */
const digestOf = (kind: 'plan' | 'action', id: string) => sha256(`${kind}:${id}`).slice(0, 20);

/** What `forget` and `prune` removed, for whatever reads the agents' logs again to leave out. */
export interface Erased {
  /** Whether the action was removed or, with no action, whether the plan as of that time was. */
  has(what: { plan_id: string; action_id?: string; at: string }): Promise<boolean>;
  /** The value, with each forgotten text in its strings replaced by that text's marker. */
  redact: (value: JsonValue) => Promise<JsonValue>;
}

/** Reads each table once, so make one for each piece of work. */
export function readErased(db: Database): Erased {
  let any_id: Promise<unknown> | undefined;
  let texts: Promise<TextDigest[]> | undefined;
  const find = db.prepare(({ plan, action }: { plan: string; action: string }) =>
    db.sql.selectFrom('erased_ids').select('until').where('digest', 'in', [plan, action]),
  );
  return {
    async has({ plan_id, action_id = '', at }) {
      any_id ??= db.sql.selectFrom('erased_ids').select('digest').limit(1).executeTakeFirst();
      if (!(await any_id)) return false;
      const ids = { plan: digestOf('plan', plan_id), action: digestOf('action', action_id) };
      return (await find(ids)).some(
        ({ until }) => until === null || new Date(at) <= new Date(until),
      );
    },
    async redact(value) {
      texts ??= db.sql.selectFrom('erased_texts').selectAll().orderBy('length', 'desc').execute();
      const digests = await texts;
      if (digests.length === 0) return value;
      return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
        typeof part === 'string' ? digests.reduce(eraseByDigest, part) : part,
      ) as JsonValue;
    },
  };
}

/**
 * Notes plans that are about to be deleted. Their actions are noted too, since a session that is
 * resumed repeats them under another plan's id.
 */
export async function notePlans(db: Database, plan_ids: string[], how: 'forgotten' | 'pruned') {
  for (const batch of batches(plan_ids)) {
    const plans = db.sql.selectFrom('plans').select(['plan_id', 'last_active_at']);
    const actions = db.sql.selectFrom('actions').select('action_id');
    await noteIds(db, [
      ...(await plans.where('plan_id', 'in', batch).execute()).map((plan) => ({
        digest: digestOf('plan', plan.plan_id),
        until: how === 'pruned' ? plan.last_active_at : null,
      })),
      ...(await actions.where('plan_id', 'in', batch).execute()).map(({ action_id }) => ({
        digest: digestOf('action', action_id),
        until: null,
      })),
    ]);
  }
}

/** Of two notes of one id, the one that covers more stands. Resolves to whether anything changed. */
export async function noteIds(db: Database, ids: ErasedId[]): Promise<boolean> {
  const coversMore = sql<boolean>`erased_ids.until < coalesce(excluded.until, '9999')`;
  let changed = false;
  for (const batch of batches(ids)) {
    const result = await db.sql
      .insertInto('erased_ids')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column('digest')
          .doUpdateSet({ until: sql`excluded.until` })
          .where(coversMore),
      )
      .executeTakeFirst();
    changed ||= Number(result.numInsertedOrUpdatedRows) > 0;
  }
  return changed;
}

export async function noteText(db: Database, { digest, length, hash, marker }: TextDigest) {
  const result = await db.sql
    .insertInto('erased_texts')
    .values({ digest, length, hash, marker })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Number(result.numInsertedOrUpdatedRows) > 0;
}
