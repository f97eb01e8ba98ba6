/** Adds a plan to a store, and prints the store's export. */
import { aPlan } from '../plans/records.fixture';
import { openStore } from '../store';

const store = await openStore(process.argv[2]);
await store.plans.savePlan(aPlan({ plan_id: 'other', title: 'nul \0, half \ud83d, 語' }));
await store.export(process.stdout);
await store.close();
