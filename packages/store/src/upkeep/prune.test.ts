import { expect, test } from '@jest/globals';
import { describeEngines } from '../conformance/engines.fixture';
import { aDraft, exportText, message, recordPlan, services } from '../conformance/history.fixture';
import { openDatabase } from '../open-database';
import { day } from '../plans/records.fixture';

const planIds = async (store) =>
  (await store.decisions.plans()).map(({ plan_id }) => plan_id).sort();

describeEngines('Prune', (engine) => {
  test('drops old plans with the parts that only they used, and keeps what they taught', async () => {
    const store = await engine.open();
    const { decisions, patterns } = services(store);
    await recordPlan(store, 'old', { at: day(1), says: 'ancient' });
    const [, kept] = await recordPlan(store, 'new', { at: day(20) });
    const [context, lessons, all] = [
      await decisions.context(kept.decision_id),
      await patterns.list(),
      await exportText(store),
    ];

    const rehearsed = await store.prune({ before: day(10), dry_run: true });
    expect(await exportText(store)).toBe(all);
    expect(await store.prune({ before: day(10) })).toEqual(rehearsed);

    expect(rehearsed).toMatchObject({ plans: 1, decisions: 2, actions: 2 });
    expect(await exportText(store)).not.toContain('old ancient');
    expect(await decisions.context(kept.decision_id)).toEqual(context);
    expect(await patterns.list()).toEqual(lessons);
    expect(await store.verify()).toEqual([]);

    await recordPlan(store, 'old', { at: day(1) });
    expect(await patterns.list()).toEqual(lessons);
  });

  test("spares another project's plans, one with a late decision, and those still needed", async () => {
    const store = await engine.open();
    const { decisions } = services(store);
    const at = day(1);
    await recordPlan(store, 'elsewhere', { at, project: 'blog' });
    const [source] = await recordPlan(store, 'source', { at });
    await decisions.record(
      aDraft({
        plan_id: 'source',
        created_at: at,
        decision_type: 'subplan_spawn',
        child_plan_ids: ['child'],
      }),
    );
    for (const plan_id of ['child', 'resumed', 'unneeded'])
      await recordPlan(store, plan_id, { at });
    await decisions.record(
      aDraft({ plan_id: 'resumed', created_at: day(20), influenced_by: [source.decision_id] }),
    );

    expect(await store.prune({ before: day(10), project: 'shop' })).toMatchObject({
      plans: 1,
      kept_plans: 2,
    });
    expect(await planIds(store)).toEqual(['child', 'elsewhere', 'resumed', 'source']);
  });

  test('never takes a part from under a writer that reuses it', async () => {
    const location = await engine.newLocation();
    const [writer, pruner] = [await engine.open(location), await engine.open(location)];
    const { decisions } = services(writer);
    const messages = [];
    let writing = true;
    const pruning = (async () => {
      let parts = 0;
      while (writing) {
        parts += (await pruner.prune({ before: day(10) })).snapshot_parts;
        await new Promise((done) => setTimeout(done, 1));
      }
      return parts;
    })();

    const kept = [];
    for (let step = 0; step < 20; step++) {
      messages.push(message(String(step)));
      await decisions.record(
        aDraft({ plan_id: 'old', created_at: day(1), context_data: [...messages, message('old')] }),
      );
      await new Promise((done) => setTimeout(done, (step * 7) % 10));
      kept.push(await decisions.record(aDraft({ created_at: day(20), context_data: messages })));
    }
    writing = false;

    expect(await pruning).toBeGreaterThan(0);
    for (const [step, { decision_id }] of kept.entries())
      expect((await decisions.context(decision_id)).context_data).toEqual(
        messages.slice(0, step + 1),
      );
  });
});

describeEngines('Verify', (engine) => {
  test('names the plan whose snapshot lacks a part, which an import puts back', async () => {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    for (const plan_id of ['sound', 'broken']) await recordPlan(store, plan_id);
    const backup = await exportText(store);
    const db = await openDatabase(location, { readonly: false, timeout_ms: 1000 });
    await db.run("delete from snapshot_parts where body like '%broken hello yarn%'");
    await db.close();

    expect(await store.verify()).toMatchObject([{ kind: 'snapshot', plan_id: 'broken' }]);
    await store.import([backup]);
    expect(await store.verify()).toEqual([]);
  });
});
