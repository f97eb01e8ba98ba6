import { sql } from 'kysely';
import type { Database } from '../database/database';
import { KEYS } from '../database/scan';
import { StoreError } from '../store-error';
import { decisionRoots, withReach } from './reachable-parts';

/** Something that is wrong with what is stored. */
export type Damage =
  { kind: 'file'; message: string } | { kind: 'snapshot'; message: string; plan_id: string };

/** One fault in a file brings many more; the first few say enough. */
const FAULTS_SHOWN = 3;

export async function verify(db: Database): Promise<Damage[]> {
  try {
    return await db.transaction(async () => {
      // A table that is missing rejects as damage.
      for (const table of Object.keys(KEYS)) await db.run(`select 1 from ${table} limit 0`);
      const faults = await checkFile(db);
      for (const { id } of await db.sql.selectFrom('text_packs').select('id').execute())
        await db.packs.read(id);
      return faults.length > 0 ? faults : checkSnapshots(db);
    }, 'read');
  } catch (error) {
    if (!(error instanceof StoreError && error.code === 'store_corrupt')) throw error;
    return [{ kind: 'file', message: error.message }];
  }
}

/** A PostgreSQL server looks after its own files. */
async function checkFile(db: Database): Promise<Damage[]> {
  if (db.engine.name !== 'sqlite') return [];
  const { rows } = await db.run(`pragma integrity_check(${FAULTS_SHOWN})`);
  const detail = rows.map((row) => String(row['integrity_check'])).join('; ');
  if (detail === 'ok') return [];
  const { message } = new StoreError(
    'store_corrupt',
    db.engine.location,
    detail.replace(/\s+/g, ' '),
  );
  return [{ kind: 'file', message }];
}

async function checkSnapshots(db: Database): Promise<Damage[]> {
  const { rows } = await sql<{ plan_id: string; missing: number }>`
    ${withReach(db, decisionRoots(sql`plan_id`))}
    select label as plan_id, count(*) as missing from reach
    where not exists (select 1 from snapshot_parts part where part.ref = reach.ref)
    group by label order by label`.execute(db.sql);
  return rows.map(({ plan_id, missing }) => ({
    kind: 'snapshot',
    plan_id,
    message: `The snapshots of plan ${JSON.stringify(plan_id)} lack ${missing} of their parts.`,
  }));
}
