import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DecisionService, ExecutePhaseDecisionHook } from '@hardwon/decision-hooks';
import { openStore } from '@hardwon/store';
import type { Suite } from '../suite';

const DECISIONS = 100_000;
const HEAP_SAMPLES = [10_000, 50_000, 100_000];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, string]> {
  const start = performance.now();
  return [await work(), `${((performance.now() - start) / 1000).toFixed(1)} s`];
}

const suite: Suite = async ({ scratch }) => {
  const store = await openStore(join(scratch, 'store.db'));
  const service = new DecisionService({ repository: store.decisions });
  const hook = new ExecutePhaseDecisionHook({ recorder: service, plan_id: 'chain' });

  const heap: string[] = [];
  const [last, recording] = await timed(async () => {
    let parent = null as string | null;
    for (let step = 1; step <= DECISIONS; step++) {
      const { decision_id } = await hook.recordToolInvocation({
        question: `Step ${step}?`,
        chosen_option: 'go on',
        parent_decision_id: parent,
        context_append: { to: parent, messages: [{ role: 'tool', content: `Result ${step}` }] },
        actor_state: { step },
      });
      parent = decision_id;
      if (!HEAP_SAMPLES.includes(step)) continue;
      collectGarbage();
      heap.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
    }
    return parent ?? '';
  });

  const [{ context_data }, reading] = await timed(() => service.context(last));
  assert.equal((context_data as { messages: unknown[] }).messages.length, DECISIONS);

  const [{ roots, nodes }, tree] = await timed(() => service.tree('chain'));
  assert.equal(nodes.at(-1)?.depth, DECISIONS - 1);

  const [{ superseded }, revert] = await timed(() =>
    service.correct({ decision_id: roots[0] ?? '', mode: 'revert', guidance: 'Start again' }),
  );
  assert.equal(superseded.length, DECISIONS);
  assert.equal((await service.plans())[0]?.superseded, DECISIONS);
  await store.close();

  return [
    {
      measure: `Record a chain of ${DECISIONS} decisions, each adding a message`,
      value: recording,
    },
    { measure: `Heap after ${HEAP_SAMPLES.join(' / ')}`, value: `${heap.join(' / ')} MB` },
    { measure: "Read the last one's context", value: reading },
    { measure: '`tree`', value: tree },
    { measure: '`revert` of the first, which supersedes all', value: revert },
  ];
};

export default suite;
