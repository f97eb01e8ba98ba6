import { expect, test } from '@jest/globals';
import { openDatabase } from '../open-database';
import { spillingToDisk } from './spill';

const [FILE, MEMORY] = [1, 2];

test("SQLite's temporary tables are in memory but for upkeep, even upkeep that fails", async () => {
  const db = await openDatabase(':memory:', { readonly: false, timeout_ms: 1000 });
  const place = async () => (await db.run('pragma temp_store')).rows[0].temp_store;

  expect([await place(), await spillingToDisk(db, place)]).toEqual([MEMORY, FILE]);
  await expect(spillingToDisk(db, () => Promise.reject(new Error('full')))).rejects.toThrow('full');
  expect(await place()).toBe(MEMORY);
  await db.close();
});
