import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { describeEngines } from '../conformance/engines.fixture';
import { aPlan } from '../plans/records.fixture';

const save = (store, plan_id) => store.plans.savePlan(aPlan({ plan_id }));
const saved = async (store) => (await store.plans.listPlans()).map((plan) => plan.plan_id).sort();

describeEngines('A transaction', (engine) => {
  const failing = (store, plan_id) =>
    store.transaction(async () => {
      await save(store, plan_id);
      await sleep(5);
      throw new Error('changed my mind');
    });

  test('that rejects stores nothing, and leaves a write beside it alone', async () => {
    const store = await engine.open();
    const [undone] = await Promise.allSettled([failing(store, 'undone'), save(store, 'kept')]);

    expect(undone).toMatchObject({ reason: { message: 'changed my mind' } });
    expect(await saved(store)).toEqual(['kept']);
  });

  test('that is nested undoes only its own writes, even among siblings that run at once', async () => {
    const store = await engine.open();
    await store.transaction(() =>
      Promise.allSettled([save(store, 'a'), failing(store, 'b'), save(store, 'c')]),
    );

    expect(await saved(store)).toEqual(['a', 'c']);
  });

  test('sees its own writes, which others see only when it ends', async () => {
    const location = await engine.newLocation();
    const [store, other] = [await engine.open(location), await engine.open(location)];
    await store.transaction(async () => {
      await save(store, 'a');
      expect([await saved(store), await saved(other)]).toEqual([['a'], []]);
    });

    expect(await saved(other)).toEqual(['a']);
  });

  test('lets a callback that outlives it write on its own', async () => {
    const store = await engine.open();
    let late;
    await store.transaction(async () => void (late = sleep(10).then(() => save(store, 'late'))));
    await late;

    expect(await saved(store)).toEqual(['late']);
  });

  test('makes another writer wait, but no longer than its timeout', async () => {
    const location = await engine.newLocation();
    const [holder, patient] = [await engine.open(location), await engine.open(location)];
    const hasty = await engine.open(location, { timeout_ms: 500 });
    let waiting;
    await holder.transaction(async () => {
      await save(holder, 'a');
      waiting = save(patient, 'a');
      await expect(save(hasty, 'a')).rejects.toMatchObject({ code: 'store_locked' });
    });

    await waiting;
    await save(hasty, 'b');
    expect(await saved(holder)).toEqual(['a', 'b']);
  });

  test('that is exclusive writes plans in any order, beside another that does', async () => {
    const location = await engine.newLocation();
    const inOrder = (store, [first, second]) =>
      store.transaction(
        async () => {
          await save(store, first);
          await sleep(50);
          await save(store, second);
        },
        { exclusive: true },
      );
    const [one, other] = [await engine.open(location), await engine.open(location)];
    await Promise.all([inOrder(one, ['a', 'b']), inOrder(other, ['b', 'a'])]);

    expect(await saved(one)).toEqual(['a', 'b']);
  });

  test('that has begun is finished by close, and a later one is refused', async () => {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    const writes = Array.from({ length: 20 }, (_, index) => save(store, String(index)));
    await Promise.all([...writes, store.close()]);

    await expect(save(store, 'late')).rejects.toMatchObject({ code: 'store_closed' });
    expect(await saved(await engine.open(location))).toHaveLength(20);
  });
});
