/** Uses a folder that is read-only, then is not, and prints each error's code or the number of plans. */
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

async function attempt(file, options, use) {
  let store;
  try {
    store = await openStore(join(folder, file), options);
    await use?.(store);
    return (await store.plans.listPlans()).length;
  } catch (error) {
    return error.code;
  } finally {
    await store?.close();
  }
}
const read = (file) => attempt(file, { readonly: true });
let writes = 0;
const write = (file) =>
  attempt(file, {}, (store) => store.plans.savePlan(aPlan({ plan_id: String(++writes) })));

/** What happens while the place is read-only, and then to a write once it isn't. */
async function whileReadOnly(place, file) {
  chmodSync(join(folder, place), 0o555);
  const during = { read: await read(file), write: await write(file) };
  chmodSync(join(folder, place), 0o755);
  return { ...during, after: await write(file) };
}

console.log(
  JSON.stringify({
    new_store: await whileReadOnly('.', 'store.db'),
    new_folder: await whileReadOnly('.', 'deeper/store.db'),
    existing_store: await whileReadOnly('.', 'store.db'),
    file_alone: await whileReadOnly('store.db', 'store.db'),
  }),
);
rmSync(folder, { recursive: true });
