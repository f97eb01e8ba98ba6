import type { Database } from '../database/database';

/** Does the work with no writer beside it. A dry run does the same work, and then undoes it. */
export async function changeOrRehearse<Result>(
  db: Database,
  dry_run: boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!dry_run) return db.transaction(work, 'exclusive');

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
