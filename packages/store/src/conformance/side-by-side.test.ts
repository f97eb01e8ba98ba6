import { setTimeout as sleep } from 'node:timers/promises';
import { createLoop } from '@hardwon/loop';
import { afterEach, expect, jest, test } from '@jest/globals';
import { describeEngines } from './engines.fixture';
import { aDraft } from './history.fixture';

const at = '2026-03-02T09:00:00.000Z';

/** One file with a run of one call for each name. Its words are long enough to be a snapshot part. */
function transcript(names, prefix = '') {
  return names.flatMap((name) => {
    const plan_id = prefix + name;
    return [
      { type: 'plan', plan_id, source: 'codex', task: null, root: null, at, empty: false },
      {
        type: 'action',
        action: { action_id: plan_id, plan_id, at, command: 'ls', exit_code: 0, output: '' },
        thread: 'main',
        messages: [{ role: 'user', content: `${name} `.repeat(200) }],
        rationale: null,
        file: 'log',
        line: 1,
      },
    ];
  });
}

/** Its transactions linger before their work, so that two which may overlap do. */
function lingering(store) {
  const transaction = (work, options) =>
    store.transaction(async () => {
      await sleep(30);
      return work();
    }, options);
  return { ...store, transaction };
}

afterEach(() => jest.restoreAllMocks());

describeEngines('Two loops', (engine) => {
  async function openLoops(...projects) {
    const location = await engine.newLocation();
    const loops = [];
    for (const project of projects)
      loops.push(createLoop({ store: lingering(await engine.open(location)), project }));
    // However slow the machine, an import's turn then holds its whole batch.
    jest.spyOn(performance, 'now').mockReturnValue(0);
    return loops;
  }
  const NAMES = [...'abcd'];

  test('that learn the same runs in opposite orders store and count each once', async () => {
    const [one, other] = await openLoops('shop', 'shop');
    const [a, b] = await Promise.all([
      one.learn(transcript(NAMES)),
      other.learn(transcript(NAMES.toReversed())),
    ]);

    expect([a.plans + b.plans, a.actions + b.actions]).toEqual([4, 4]);
  });

  test('of two projects can store the same new parts in opposite orders', async () => {
    const [one, other] = await openLoops('shop', 'blog');
    await Promise.all([
      one.learn(transcript(NAMES, 'shop ')),
      other.learn(transcript(NAMES.toReversed(), 'blog ')),
    ]);

    expect(await one.plans.listPlans()).toHaveLength(8);
  });

  test('can prune a run and go on learning it', async () => {
    const store = await engine.open();
    const loop = createLoop({ store, project: 'shop' });
    const [plan, first] = transcript(['a']);
    const second = { ...first, action: { ...first.action, action_id: 'second' } };
    async function* prunedMidway() {
      yield* [plan, first, second];
      // A copy of a call in another file ends the batch.
      yield { ...first, file: 'other' };
      expect(await store.prune({ before: new Date() })).toMatchObject({ actions: 2 });
      yield { ...first, action: { ...first.action, action_id: 'third' } };
    }
    await loop.learn(prunedMidway());

    const [{ decision_id, parent_decision_id }] = await loop.decisions.list('a');
    const { context_data } = await loop.decisions.context(decision_id);
    expect(parent_decision_id).toBeNull();
    expect(context_data.messages).toEqual([
      { role: 'system', content: expect.stringContaining('pruned') },
      ...first.messages,
    ]);
  });

  test('can each revert a decision at once', async () => {
    const loops = await openLoops('shop', 'shop');
    const reverted = await Promise.all(
      loops.map(async (loop, index) => {
        const { decision_id } = await loop.decisions.record(aDraft({ plan_id: `plan ${index}` }));
        return loop.correct({ decision_id, mode: 'revert', guidance: 'Use pnpm' });
      }),
    );

    expect(reverted.map(({ superseded }) => superseded.length)).toEqual([1, 1]);
  });
});
