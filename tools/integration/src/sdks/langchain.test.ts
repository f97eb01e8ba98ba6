import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLoop } from '@hardwon/integrations';
import { guide, withHardwon } from '@hardwon/integrations/langchain';
import { RunnableLambda } from '@langchain/core/runnables';
import { tool } from '@langchain/core/tools';
import { FakeLLM } from '@langchain/core/utils/testing';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import * as z from 'zod';
import { scriptedModel } from './scripted/langchain';

const input = { messages: [{ role: 'user', content: 'Ship the site.' }] };
const agentOf = (region, deploy, options = {}) =>
  createReactAgent({
    llm: scriptedModel(({ results }) =>
      results[0] ? 'Done.' : [{ tool: 'deploy', input: { region } }],
    ).model,
    tools: [tool(deploy, { name: 'deploy', schema: z.object({ region: z.string() }) })],
    ...options,
  });

test('a call that its schema refuses is a failure, though no callback tells of it', async () => {
  const loop = createLoop();
  await agentOf(3, () => 'ok').invoke(input, withHardwon(loop, { plan_id: 'p' }));
  const actions = await loop.plans.listActions('p');
  assert.deepEqual(
    actions.map(({ input, outcome }) => [input, outcome]),
    [[{ region: 3 }, 'failed']],
  );
});

test('an interrupt is no failure, and the resumed run goes on in the same tree', async () => {
  const loop = createLoop();
  const agent = agentOf('eu', () => `Approved: ${interrupt('Deploy?')}`, {
    checkpointer: new MemorySaver(),
  });
  const config = () => ({
    ...withHardwon(loop, { plan_id: 'p' }),
    configurable: { thread_id: 't' },
  });
  await agent.invoke(input, config());
  await agent.invoke(new Command({ resume: 'yes' }), config());

  const actions = await loop.plans.listActions('p');
  assert.deepEqual(
    actions.map(({ outcome, output }) => [outcome, output]),
    [['ok', 'Approved: yes']],
  );
  const [, asked, ...rest] = await loop.decisions.list('p');
  assert.deepEqual(
    rest.map(({ parent_decision_id }) => parent_decision_id),
    [asked.decision_id, asked.decision_id],
  );
});

test('a chain with no graph is guided and recorded', async () => {
  const loop = createLoop();
  await loop.patterns.add({ pattern: 'The site ships stale', preventive_checks: ['Purge it'] });
  const { model } = scriptedModel(({ said }) =>
    said.join().includes('Purge it') ? 'Purged.' : 'Stale.',
  );
  const chain = RunnableLambda.from(guide).pipe(model);

  assert.equal(
    (await chain.invoke(['Ship the site.'], withHardwon(loop, { plan_id: 'p' }))).content,
    'Purged.',
  );
  assert.equal((await chain.invoke(['Ship the site.'])).content, 'Stale.');
  assert.equal((await loop.decisions.latest('p')).chosen_option, 'Purged.');
});

test('a text model is recorded, and a revert of its plan becomes an append', async () => {
  const loop = createLoop();
  await new FakeLLM({ response: 'Hello.' }).invoke('Greet.', withHardwon(loop, { plan_id: 'p' }));
  const { decision_id, chosen_option } = await loop.decisions.latest('p');
  const { append_only } = await loop.correct({ decision_id, mode: 'revert', guidance: 'Wave.' });
  assert.deepEqual([chosen_option, append_only], ['Hello.', true]);
});
