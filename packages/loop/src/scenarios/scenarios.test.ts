import { expect, test } from '@jest/globals';
import { fromAction, replayScenario } from '@hardwon/feedback-genesis';
import { createLoop } from '../create-loop';
import { stepsOfPlan } from './plan-steps';
import { failureOfDecision, failureOfPattern } from './recorded-failure';

async function history() {
  const loop = createLoop({ project: 'shop', root: '/srv/shop' });
  const run = async (plan_id, command, exit_code, output = '', outcome = undefined) =>
    (await loop.observe({ plan_id, command, exit_code, output, outcome, cwd: '/srv/shop/api' }))
      .action;
  const failed = await run(
    'monday',
    'nose2 /srv/shop/api/t',
    127,
    'bash: nose2: command not found',
  );
  await run('monday', 'rm -r build', null, '', 'refused');
  const worked = await run('monday', 'python -m unittest', 0, 'OK');
  await run('tuesday', 'python -m unittest', 0, 'OK');
  return { loop, failed, worked };
}

test('a decision leads to its failed command, which replays in its plan and no other', async () => {
  const { loop, failed } = await history();
  const scenario = await fromAction(await failureOfDecision(loop, failed.decision_id));

  expect(scenario).toMatchObject({ argv: ['nose2', '{project}/api/t'], subfolder: 'api' });
  expect(await stepsOfPlan(loop, 'monday')).toHaveLength(2);
  expect(replayScenario(scenario, await stepsOfPlan(loop, 'monday')).passed).toBe(true);
  expect(replayScenario(scenario, await stepsOfPlan(loop, 'tuesday')).passed).toBe(false);
});

test('a pattern leads to its failed command', async () => {
  const { loop, failed } = await history();
  const [{ id }] = await loop.patterns.list();
  expect(await failureOfPattern(loop, id.slice(0, -1))).toEqual(failed);
});

test('what never failed as a command is refused', async () => {
  const { loop, worked } = await history();
  const note = await loop.patterns.recordFailure({ pattern: 'Slow builds', failure: 'Timed out' });

  await expect(failureOfDecision(loop, worked.decision_id)).rejects.toMatchObject({
    code: 'no_failure',
  });
  await expect(failureOfPattern(loop, note.id)).rejects.toMatchObject({ code: 'no_failure' });
  await expect(stepsOfPlan(loop, 'sunday')).rejects.toMatchObject({ code: 'not_found' });
});
