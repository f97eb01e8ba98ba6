/** Stores a plan, and prints how many there are. */
import { aPlan } from '../plans/records.fixture';
import { openStore } from '../store';

void openStore(process.argv[2]).then(async (store) => {
  await store.plans.savePlan(aPlan());
  console.log((await store.plans.listPlans()).length);
  await store.close();
});
