import type { Database } from '../database/database';

/**
 * For work whose temporary tables grow with the store, such as a walk of all parts or a vacuum.
 * SQLite keeps them in files meanwhile, and not in memory as it does for everyday queries.
 */
export async function spillingToDisk<Result>(
  db: Database,
  work: () => Promise<Result>,
): Promise<Result> {
  if (db.engine.name !== 'sqlite') return work();
  await db.run('pragma temp_store = file');
  try {
    return await work();
  } finally {
    await db.run('pragma temp_store = memory');
  }
}
