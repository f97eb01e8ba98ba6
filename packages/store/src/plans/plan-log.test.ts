import { MemoryPlanLog } from '@hardwon/loop';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeConformance } from '../conformance/engines.fixture';
import { anAction, aPlan, day } from './records.fixture';

const sources = { memory: () => new MemoryPlanLog(), stored: (store) => store.plans };

describeConformance('A plan log', sources, (create) => {
  test('widens a plan that is saved again, and fills in only a missing title or user', async () => {
    const log = await create();
    await log.savePlan(aPlan({ imported: true }));
    await log.savePlan(
      aPlan({ title: 'first', user_id: 'ada', source: 'other', last_active_at: day(12) }),
    );
    await log.savePlan(
      aPlan({ title: 'second', user_id: 'bob', started_at: day(8), last_active_at: day(9) }),
    );

    expect(await log.getPlan('plan')).toEqual(
      aPlan({
        imported: true,
        title: 'first',
        user_id: 'ada',
        started_at: day(8),
        last_active_at: day(12),
      }),
    );
    expect(await log.getPlan('other')).toBeUndefined();
  });

  test('lists and finds plans by project, the most recently active first', async () => {
    const log = await create();
    await log.savePlan(aPlan({ plan_id: 'old' }));
    await log.savePlan(aPlan({ plan_id: 'new', last_active_at: day(11) }));
    await log.savePlan(aPlan({ plan_id: 'hook', source: 'codex', last_active_at: day(12) }));
    await log.savePlan(aPlan({ plan_id: 'loose', project: null, last_active_at: day(13) }));
    for (const outcome of ['ok', 'failed', 'refused'] as const)
      await log.addAction(anAction({ action_id: outcome, plan_id: 'new', outcome }));

    expect(await log.listPlans({ project: 'shop' })).toMatchObject([
      { plan_id: 'hook', actions: 0, failed_actions: 0 },
      { plan_id: 'new', actions: 3, failed_actions: 1 },
      { plan_id: 'old' },
    ]);
    expect(await log.listPlans()).toHaveLength(4);
    expect((await log.latestPlan({ project: 'shop', source: 'run' })).plan_id).toBe('new');
    expect((await log.latestPlan({ project: null, source: 'run' })).plan_id).toBe('loose');
    expect(await log.latestPlan({ project: null, source: 'codex' })).toBeUndefined();
  });

  test('adds an action once, whichever plan claims it', async () => {
    const log = await create();
    const added = await Promise.all([log.addAction(anAction()), log.addAction(anAction())]);

    expect(added.sort()).toEqual([false, true]);
    expect(await log.addAction(anAction({ plan_id: 'copy' }))).toBe(false);
    expect(await log.getAction('call')).toEqual(anAction());
    expect(await log.listActions('copy')).toEqual([]);
  });

  test('orders actions by time, then by arrival', async () => {
    const log = await create();
    for (const [action_id, at] of Object.entries({ z: day(2), y: day(1), x: day(2) }))
      await log.addAction(anAction({ action_id, at }));
    const ids = async (options?) =>
      (await log.listActions('plan', options)).map((a) => a.action_id);

    expect(await ids()).toEqual(['y', 'z', 'x']);
    expect(await ids({ last: 2 })).toEqual(['z', 'x']);
    expect(await ids({ last: 0 })).toEqual([]);
  });

  test("finds one decision's action, and the decisions that failed", async () => {
    const log = await create();
    for (const [id, outcome] of Object.entries({ a: 'ok', b: 'failed', c: 'refused' }))
      await log.addAction(anAction({ action_id: id, decision_id: `chose ${id}`, outcome }));

    expect(await log.listActions('plan', { decision_id: 'chose c' })).toMatchObject([
      { action_id: 'c' },
    ]);
    expect(await log.listFailedDecisions('plan')).toEqual(['chose b']);
  });

  test('gives back any text, with NUL and lone surrogates', async () => {
    const log = await create();
    const unit = fc.constantFrom('\0', '\ud83d', '\ude00', '\uffff', '0000', 'é', '語', "'", '\\');
    let count = 0;
    const roundTrips = fc.asyncProperty(fc.string({ unit }), async (text) => {
      const action_id = `${count++}${text}`;
      const action = anAction({ action_id, output: text, input: { [text]: text } });
      await log.addAction(action);
      expect(await log.getAction(action_id)).toEqual(action);
    });
    await fc.assert(roundTrips, { seed: 8 });
  });
});
