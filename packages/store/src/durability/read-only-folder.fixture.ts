/** Writes in a folder that is read-only, then is not, and prints what happened at each step. */
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unprivileged } from '../../../../tools/postgres/server';
import { aPlan } from '../plans/records.fixture';
import { openStore } from '../store';

// The driver is loaded first, since another user may not be able to read it.
await (await openStore(':memory:')).close();
if (unprivileged) process.setuid(unprivileged.uid);
const folder = mkdtempSync(join(tmpdir(), 'hardwon-read-only-'));

async function write(file, mode) {
  chmodSync(folder, mode);
  let store;
  try {
    store = await openStore(join(folder, file));
    await store.plans.savePlan(aPlan({ plan_id: String(Math.random()) }));
    return (await store.plans.listPlans()).length;
  } catch (error) {
    return error.code;
  } finally {
    await store?.close();
  }
}

console.log(
  JSON.stringify({
    new_store: await write('store.db', 0o555),
    new_folder: await write('deeper/store.db', 0o555),
    mended: await write('store.db', 0o755),
    existing_store: await write('store.db', 0o555),
    mended_again: await write('store.db', 0o755),
  }),
);
rmSync(folder, { recursive: true });
