import { expect, test } from '@jest/globals';
import { createLoop } from '../create-loop';

const at = '2026-03-02T09:00:00.000Z';

/** A run with no ids, with a call for each letter. A call is named by all that led to it. */
function run(letters, plan_id = 'p') {
  const call = (command, n) => ({
    type: 'action',
    action: { action_id: letters.slice(0, n + 1), plan_id, at, tool: 'sh', command, exit_code: 0 },
    ...{ thread: 'main', messages: [], rationale: null, file: letters, line: null },
  });
  const plan = { type: 'plan', plan_id, source: 'chat', task: 'Go', root: null, at, empty: false };
  return [{ ...plan, named_by_content: true }, ...[...letters].map(call)];
}

async function plansAfter(...imports) {
  const loop = createLoop({ project: 'shop' });
  for (const runs of imports) await loop.learn(runs.flat());
  const plans = await loop.plans.listPlans({ project: 'shop' });
  const calls = await Promise.all(plans.map(({ plan_id }) => loop.plans.listActions(plan_id)));
  return calls.map((actions) => actions.map(({ command }) => command).join('')).sort();
}

const PARTING = ['abc', 'abd', 'ax', 'axy', 'axz'];

test('runs that begin alike and then part are whole plans, read together or apart', async () => {
  const runs = PARTING.map((letters) => run(letters));
  const whole = ['abc', 'abd', 'axy', 'axz'];
  expect(await plansAfter(runs)).toEqual(whole);
  expect(await plansAfter(...runs.map((one) => [one]))).toEqual(whole);
  expect(await plansAfter(runs, runs.toReversed())).toEqual(whole);
});

test('a copy, or the same log grown longer, is the same plan', async () => {
  expect(await plansAfter([run('ab'), run('ab')], [run('abc')], [run('a')])).toEqual(['abc']);
});

test('runs whose first results differ each keep their first call', async () => {
  const runs = [run('ab', 'p'), run('ac', 'q')];
  expect(await plansAfter(runs, runs)).toEqual(['ab', 'ac']);
});
