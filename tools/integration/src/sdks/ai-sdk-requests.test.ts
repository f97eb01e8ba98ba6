import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inspect } from 'node:util';
import { fitMessages } from '@hardwon/context-strategies';
import { createLoop } from '@hardwon/integrations';
import { withHardwon } from '@hardwon/integrations/ai-sdk';
import { openStore } from '@hardwon/store';
import { generateText, stepCountIs, streamText, tool } from 'ai';
import * as z from 'zod';
import { scriptedModel } from './scripted/ai-sdk';
import { traced } from './traced';

const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const call = (...ids) => ids.map((id) => ({ tool: 'track', input: { id } }));
const tracks = ({ results }) => (results[0] ? `Status: ${results.join()}` : call('a'));
const crashes = (seen) => (seen.results[0] ? assert.fail('The model is down') : tracks(seen));

/** A support agent whose one tool answers differently each time. */
function support(loop = createLoop(), generate = generateText) {
  const effects = [];
  const errors = [];
  const ask = async ({
    script = tracks,
    answer = () => `stop ${effects.length}`,
    inputSchema = z.object({ id: z.string() }),
    prompt = 'Where is my order?',
    ...options
  } = {}) => {
    const { model, prompts } = scriptedModel(script);
    const execute = async ({ id }) => answer(effects.push(id) && id);
    // AI SDK 7 can't itself show a model a BigInt.
    const toModelOutput = ({ output }) => ({ type: 'text', value: inspect(output) });
    const tools = { track: tool({ inputSchema, execute, toModelOutput }) };
    const onError = ({ code }) => errors.push(code);
    const plan = withHardwon(loop, { model, tools, plan_id: 'chat', onError, ...options });
    let fault;
    const result = await generate({
      ...plan,
      prompt,
      stopWhen: stepCountIs(9),
      onError: ({ error }) => (fault = error),
    });
    const steps = (await result.steps.then?.(null, () => [])) ?? result.steps;
    if (fault) throw fault;
    const outputs = steps.flatMap(({ toolResults }) => toolResults.map(({ output }) => output));
    return { text: steps.at(-1).text, prompts, outputs, plan };
  };
  return { loop, ask, effects, errors };
}

const revert = (loop, decision_id) =>
  loop.correct({ decision_id, mode: 'revert', guidance: 'Again.' });

for (const generate of [generateText, streamText]) {
  describe(generate.name, () => {
    test('a repeated question gets a fresh answer, and replay: true gives the latest', async () => {
      const { ask, errors } = support(undefined, generate);
      assert.match((await ask()).text, /stop 1/);
      assert.match((await ask()).text, /stop 2/);
      const { result, events } = await traced(() => ask({ replay: true }));
      assert.match(result.text, /stop 2/);
      assert.deepEqual([result.prompts, errors], [[], []]);
      assert.deepEqual(events, Array(3).fill('hardwon.replay'));
    });

    test('a retry resumes a run that failed, once, and replay: false does not', async () => {
      const { ask } = support(undefined, generate);
      await assert.rejects(ask({ script: crashes }), /down/);
      assert.match((await ask()).text, /stop 1/);
      assert.match((await ask()).text, /stop 2/);
      await assert.rejects(ask({ script: crashes }), /down/);
      assert.match((await ask({ replay: false })).text, /stop 4/);
    });

    test('a correction is acted on once, in the run that it is about', async () => {
      const { loop, ask } = support(undefined, generate);
      await ask({ prompt: 'And my refund?' });
      await ask();
      await revert(loop, (await loop.decisions.latest('chat')).decision_id);
      const corrected = await ask();
      assert.match(corrected.text, /stop 2/);
      assert.match(JSON.stringify(corrected.prompts), /Again/);
      assert.match((await ask()).text, /stop 3/);
      assert.match((await ask({ prompt: 'And my refund?' })).text, /stop 4/);
    });

    test('values come back as they were', async () => {
      const { ask, effects, errors } = support(undefined, generate);
      const answer = () => ({
        cents: 10n ** 20n,
        stops: new Map([['Lyon', new Date(0)]]),
        note: undefined,
      });
      const script = ({ results }) => (results.length > 0 ? 'Done.' : call('a'));
      await ask({ answer, script });
      assert.deepEqual((await ask({ script, replay: true })).outputs, [answer()]);
      assert.deepEqual([effects, errors], [['a'], []]);
    });

    test('a recorded call that no longer fits its schema is asked of the model again', async () => {
      const { ask, effects } = support(undefined, generate);
      await ask();
      const script = (seen) => (seen.results[0] ? tracks(seen) : call(7));
      const { prompts } = await ask({
        script,
        inputSchema: z.object({ id: z.number() }),
        replay: true,
      });
      assert.deepEqual(effects, ['a', 7]);
      assert.doesNotMatch(JSON.stringify(prompts), /error/);
    });

    test('after not_replayable, reverting what the message names runs only those calls again', async () => {
      const { loop, ask, effects } = support(undefined, generate);
      const results = { paid: 'ok', token: TOKEN, row: new (class Row {})() };
      const job = {
        script: (seen) => (seen.results[0] ? 'Done.' : call('paid', 'token', 'row')),
        answer: (id) => results[id],
      };
      await ask(job);
      const { code, message } = await ask({ ...job, replay: true }).catch((error) => error);
      assert.deepEqual([code, effects.length], ['not_replayable', 3]);
      for (const id of message.match(/\b\w{26}\b/g)) await revert(loop, id);

      assert.equal((await ask({ ...job, replay: true })).text, 'Done.');
      assert.deepEqual(effects.slice(3), ['token', 'row']);
    });
  });
}

test('a wrapper whose replay has stopped can be used again after the revert', async () => {
  const { loop, ask } = support();
  await ask({ answer: () => TOKEN });
  const tools = { track: tool({ inputSchema: z.object({ id: z.string() }), execute: () => 'ok' }) };
  const plan = withHardwon(loop, {
    model: scriptedModel(tracks).model,
    tools,
    plan_id: 'chat',
    replay: true,
  });
  const run = () =>
    generateText({ ...plan, prompt: 'Where is my order?', stopWhen: stepCountIs(9) });
  const { message } = await run().catch((error) => error);
  await revert(loop, /\w{26}/.exec(message)[0]);
  assert.match((await run()).text, /ok/);
});

test('a replay refuses a record that lacks a tool call', async () => {
  const { loop, ask, effects } = support();
  const { addAction } = loop.plans;
  loop.plans.addAction = () => Promise.reject(new Error('disk full'));
  await (await ask()).plan.flush();
  loop.plans.addAction = addAction;
  await assert.rejects(ask({ replay: true }), { code: 'not_replayable', message: /never stored/ });
  assert.deepEqual(effects, ['a']);
});

test("another project's or user's run of the same plan id is never replayed or told of", async () => {
  const store = await openStore(':memory:');
  const [shop, bank] = ['shop', 'bank'].map((project) => support(createLoop({ store, project })));
  await shop.ask({ user_id: 'ada', answer: () => 'for Ada' });
  const [{ decision_id }] = await shop.loop.decisions.list('chat');
  await shop.loop.correct({ decision_id, mode: 'append', guidance: 'Ada is a VIP.' });

  for (const [agent, user_id] of [
    [bank, 'ada'],
    [shop, 'bob'],
  ]) {
    const live = await agent.ask({ user_id, replay: true });
    const again = await agent.ask({ user_id, replay: true });
    assert.doesNotMatch(JSON.stringify(live), /Ada/);
    assert.deepEqual([live.prompts.length, again.prompts.length, again.text], [2, 0, live.text]);
  }
  await store.close();
});

/** A store that counts its calls, and answers none while `stall` is pending. */
async function watchedStore() {
  const store = await openStore(':memory:');
  const state = { calls: 0, stall: undefined };
  const watch = (target) =>
    new Proxy(target, {
      get:
        (_, name) =>
        async (...given) => {
          state.calls += 1;
          await state.stall;
          return target[name](...given);
        },
    });
  const [decisions, patterns, plans] = [store.decisions, store.patterns, store.plans].map(watch);
  return { state, store: { ...store, decisions, patterns, plans } };
}

test('a request reads the store at most three times, writes nothing, and is stored by close', async () => {
  const { store, state } = await watchedStore();
  const { loop, ask } = support(createLoop({ store, project: 'shop' }));
  await loop.teach({ pattern: 'An order is late', preventive_checks: ['Apologise'] });
  for (const prompt of ['Where is my order?', 'And now?']) {
    await loop.flush();
    state.calls = 0;
    assert.match(JSON.stringify((await ask({ prompt })).prompts), /Apologise/);
    assert.ok(state.calls <= 3, `${state.calls} calls`);
  }
  await store.close();
  assert.ok(loop.background.queue.is_empty && state.calls > 3);
});

test('a stalled store is waited for once, a retry is refused, and the queued writes arrive later', async () => {
  const { store, state } = await watchedStore();
  const { loop, ask, effects, errors } = support(createLoop({ store }));
  let recover;
  state.stall = new Promise((resolve) => (recover = resolve));
  await assert.rejects(ask({ script: crashes }), /down/);
  assert.deepEqual(errors, ['timeout']);
  await assert.rejects(ask(), { code: 'not_replayable' });

  recover();
  assert.match((await ask()).text, /stop 1/);
  assert.deepEqual([effects, (await loop.plans.listActions('chat')).length], [['a'], 1]);
  await store.close();
});

test('with `fit`, no prompt passes the budget, guidance stays, and the record is whole', async () => {
  const { loop, ask, effects } = support();
  await loop.teach({ pattern: 'An order is late', preventive_checks: ['Apologise'] });
  const { prompts } = await ask({
    script: () => (effects.length < 7 ? call('a') : 'Done.'),
    answer: () => 'parcel '.repeat(400),
    fit: { max_tokens: 1500 },
  });
  for (const prompt of prompts) {
    assert.ok((await fitMessages(prompt, { max_tokens: 99_999 })).tokens <= 1500);
    assert.match(JSON.stringify(prompt), /Where is my order.*Apologise/);
  }
  const { context_data } = await loop.decisions.context(
    (await loop.decisions.latest('chat')).decision_id,
  );
  assert.equal(JSON.stringify(context_data).match(/parcel/g).length, 7 * 400);
});
