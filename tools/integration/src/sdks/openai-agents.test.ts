import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLoop } from '@hardwon/integrations';
import { withHardwon } from '@hardwon/integrations/openai-agents';
import {
  Agent,
  MemorySession,
  run,
  Runner,
  setTraceProcessors,
  shellTool,
  tool,
  withTrace,
} from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import * as z from 'zod';
import { assertEachExtendsTheLast } from './prefixes';
import { scriptedModel } from './scripted/openai-agents';
import { deployment } from './scripted/script';

const deployTool = (options = {}) =>
  tool({
    name: 'deploy',
    description: 'Deploys.',
    parameters: z.object({ region: z.string() }),
    execute: deployment().deploy,
    ...options,
  });
const deployOnce =
  (region) =>
  ({ results }) =>
    results[0] ? 'Done.' : [{ tool: 'deploy', input: { region } }];
const agentOf = (model, tools = [deployTool()]) => new Agent({ name: 'Release', model, tools });

async function record(agent, { loop = createLoop(), ...options } = {}) {
  const plan = withHardwon(loop);
  await run(agent, 'Ship the site.', { ...plan, ...options });
  await plan.flush();
  const choices = (await loop.decisions.list(plan.plan_id)).map(
    ({ chosen_option }) => chosen_option,
  );
  return { choices, actions: await loop.plans.listActions(plan.plan_id) };
}

test('a tool with no errorFunction is known to have failed, though the SDK hides why', async () => {
  const { actions } = await record(agentOf(scriptedModel(deployOnce('eu')).model));
  assert.deepEqual(
    actions.map(({ outcome }) => outcome),
    ['failed'],
  );
  assert.doesNotMatch(actions[0].output, /Unknown region/);
});

test('a model that makes no spans still has its calls in the tree', async () => {
  const model = new ScriptedModel([
    [functionCall('deploy', { region: 'eu' }, { callId: '1' })],
    [assistantMessage('Done.')],
  ]);
  const { choices } = await record(agentOf(model));
  assert.deepEqual(choices, [
    'Ship the site.',
    '(no reply recorded)',
    'deploy {"region":"eu"}',
    '(no reply recorded)',
  ]);
});

test("the SDK's shell tool is learned from as a command", async () => {
  const call = {
    type: 'shell_call',
    callId: '1',
    status: 'completed',
    action: { commands: ['make'] },
  };
  const output = [
    { stdout: '', stderr: 'sh: make: not found', outcome: { type: 'exit', exitCode: 127 } },
  ];
  const shell = shellTool({ shell: { run: async () => ({ output }) } });
  const { actions } = await record(
    agentOf(new ScriptedModel([[call], [assistantMessage('No.')]]), [shell]),
  );
  assert.deepEqual(
    actions.map(({ command, exit_code, output, outcome }) => [command, exit_code, output, outcome]),
    [['make', 127, 'sh: make: not found', 'failed']],
  );
});

test('a handoff stays in one plan', async () => {
  const handoffs = [agentOf(scriptedModel(() => 'Done.').model)];
  const { model } = scriptedModel(() => [{ tool: 'transfer_to_Release', input: {} }]);
  const { choices } = await record(new Agent({ name: 'Triage', model, handoffs }));
  assert.deepEqual(choices, ['Ship the site.', 'Call transfer_to_Release', 'Done.']);
});

test('two runs in one trace are two plans, after the processors were replaced too', async () => {
  const ship = (region) => record(agentOf(scriptedModel(deployOnce(region)).model));
  await ship('before');
  setTraceProcessors([]);
  const runs = await withTrace('both', () => Promise.all([ship('a'), ship('b')]));
  assert.deepEqual(
    runs.map(({ actions }) => actions.map(({ input }) => input.region)),
    [['a'], ['b']],
  );
});

test('a call that waited for approval is recorded when the run resumes', async () => {
  const loop = createLoop();
  const agent = agentOf(scriptedModel(deployOnce('eu-west-3')).model, [
    deployTool({ needsApproval: true }),
  ]);
  const plan = withHardwon(loop);
  const { state, interruptions } = await run(agent, 'Ship the site.', plan);
  state.approve(interruptions[0]);
  await run(agent, state, plan);
  await plan.flush();
  const actions = await loop.plans.listActions(plan.plan_id);
  assert.deepEqual(
    actions.map(({ outcome, output }) => [outcome, output]),
    [['ok', 'Deployed.']],
  );
});

test('a session keeps its prefix from one run to the next, with the note once', async () => {
  const loop = createLoop();
  await loop.patterns.add({ pattern: 'The site ships stale', preventive_checks: ['Purge it'] });
  const { model, prompts } = scriptedModel(() => 'Done.');
  const session = new MemorySession();
  for (const task of ['Ship the site.', 'Again.']) {
    const plan = withHardwon(loop, { plan_id: 'chat' });
    await run(agentOf(model), task, { ...plan, session });
    await plan.flush();
  }
  assertEachExtendsTheLast(prompts);
  assert.equal(JSON.stringify(prompts[1]).split('Purge it').length - 1, 1);
});

test('with tracing off the run is still guided, and is told once that it is not recorded', async () => {
  const loop = createLoop();
  await loop.patterns.add({ pattern: 'The site ships stale', preventive_checks: ['Purge it'] });
  const { model, prompts } = scriptedModel(deployOnce('eu'));
  const codes = [];
  const plan = withHardwon(loop, { onError: ({ code }) => codes.push(code) });
  await new Runner({ tracingDisabled: true }).run(agentOf(model), 'Ship the site.', plan);

  assert.match(JSON.stringify(prompts[0]), /Purge it/);
  assert.deepEqual(codes, ['tracing_disabled']);
});

test('without sensitive data in the trace, a call is recorded by its name and outcome', async () => {
  const loop = createLoop();
  const plan = withHardwon(loop);
  const agent = agentOf(scriptedModel(deployOnce('eu-west-3')).model);
  await new Runner({ traceIncludeSensitiveData: false }).run(agent, 'Ship the site.', plan);
  await plan.flush();
  const [{ tool, input, output, outcome }] = await loop.plans.listActions(plan.plan_id);
  assert.deepEqual([tool, input, output, outcome], ['deploy', null, '', 'ok']);
});
