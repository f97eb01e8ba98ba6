import type { Database } from '../database/database';
import { sweepPacks } from './sweep-packs';

/** Does work that erases, with no writer beside it. A dry run does the same work, and then undoes it. */
export async function changeOrRehearse<Result>(
  db: Database,
  dry_run: boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  const change = async () => {
    const result = await work();
    await sweepPacks(db);
    // What a log that was read gives may be different now.
    await db.sql.deleteFrom('read_files').execute();
    return result;
  };
  if (!dry_run) return db.transaction(change, 'exclusive');

  const undo = new Error('This was a dry run.');
  let result: Result | undefined;
  try {
    await db.transaction(async () => {
      result = await work();
      throw undo;
    }, 'exclusive');
  } catch (error) {
    if (error !== undo) throw error;
  }
  return result as Result;
}
