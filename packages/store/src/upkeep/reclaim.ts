import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database';
import { KEYS } from '../database/scan';
import { StoreError } from '../store-error';

/** Rewriting the file keeps writers waiting. Below this share, the free pages are left for reuse. */
const FREE_SHARE_WORTH_REWRITING = 0.1;
const CHECKPOINT_PAUSE_MS = 20;

const TABLES = Object.keys(KEYS)
  .map((table) => `hardwon.${table}`)
  .join();

/** Gives back the space of deleted rows, if that is worth it and can be done now. */
export async function reclaimSpace(db: Database): Promise<void> {
  try {
    if (db.engine.name === 'postgres')
      return void (await db.run(`vacuum (analyze, skip_locked) ${TABLES}`));
    const { rows } = await db.run(
      'select 1.0 * freelist_count / page_count as free from pragma_freelist_count, pragma_page_count',
    );
    if (Number(rows[0]?.['free']) < FREE_SHARE_WORTH_REWRITING) return;
    await db.run('vacuum');
    await emptyLog(db);
  } catch (error) {
    const { code } = error as Partial<StoreError>;
    if (code !== 'store_locked' && code !== 'store_full') throw error;
  }
}

/** Rewrites the store's files, so that no copy of a deleted or changed row is left in them. */
export async function eraseRemnants(db: Database): Promise<void> {
  if (db.engine.name === 'postgres') {
    // A vacuum takes no time limit, so this first finds out whether somebody is in the way.
    await db.transaction(() => db.run(`lock table ${TABLES}`), 'exclusive');
    // Analyzing replaces the samples of each column that the planner keeps.
    return void (await db.run(`vacuum (full, analyze) ${TABLES}`));
  }

  await db.run('vacuum');
  const deadline = Date.now() + db.engine.timeout_ms;
  while (!(await emptyLog(db))) {
    if (Date.now() >= deadline) {
      const detail =
        'the records were erased, but its log keeps old copies while that process reads';
      throw new StoreError('store_locked', db.engine.location, detail);
    }
    await sleep(CHECKPOINT_PAUSE_MS);
  }
}

async function emptyLog(db: Database): Promise<boolean> {
  return (await db.run('pragma wal_checkpoint(truncate)')).rows[0]?.['busy'] === 0;
}
