import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createLoop } from '@hardwon/integrations';
import { withHardwon } from '@hardwon/integrations/ai-sdk';
import { openStore } from '@hardwon/store';
import { generateText, stepCountIs, streamText, tool } from 'ai';
import * as z from 'zod';
import { assertEachExtendsTheLast } from './prefixes';
import { scriptedModel } from './scripted/ai-sdk';

const folder = mkdtempSync(join(tmpdir(), 'hardwon-replay-'));
after(() => rmSync(folder, { recursive: true, force: true }));

const act = (...names) => names.map((what) => ({ tool: 'act', input: { what } }));

/** Makes four calls at once (two alike, one failing), books a seat as told, and sends a mail. */
function traveller({ said, results }) {
  const done = results.join();
  const seat = /Book the (\w+)/.exec(said.join())?.[1] ?? 'aisle';
  if (results.length === 0) return act('charge', 'ping', 'ping', 'fail');
  if (!done.includes(`${seat} #`))
    return act(seat, 'insure').slice(0, done.includes('insure') ? 1 : 2);
  return done.includes('mail #') ? `Booked the ${seat}.` : act('mail');
}

/** Each use opens the file anew, as another process would. */
async function withLoop(file, work) {
  const store = await openStore(join(folder, file));
  try {
    return await work(createLoop({ store, project: 'trips', root: '/srv/trips' }));
  } finally {
    await store.close();
  }
}

async function travel(loop, call, { output = (text) => text, replay, ...settings } = {}) {
  const effects = [];
  const errors = [];
  const { model, prompts } = scriptedModel(traveller);
  const execute = async ({ what }) => {
    const count = effects.push(what);
    // The first of the parallel calls ends last.
    await setTimeout(what === 'charge' ? 20 : 0);
    if (what === 'fail') throw new RangeError('No lounge at /srv/trips/gate');
    return output(`${what} #${count}`);
  };
  const tools = { act: tool({ inputSchema: z.object({ what: z.string() }), execute }) };
  const result = await call({
    ...withHardwon(loop, {
      model,
      tools,
      plan_id: 'trip',
      replay,
      onError: (error) => errors.push(error),
    }),
    prompt: 'Plan my trip.',
    stopWhen: stepCountIs(9),
    ...settings,
  });
  const messages = JSON.parse(
    JSON.stringify((await result.responseMessages) ?? (await result.response).messages),
  );
  return { text: await result.text, messages, effects, errors, prompts };
}

async function revert(loop, choice, guidance = 'Book the window, as /srv/trips/notes says.') {
  const decisions = await loop.decisions.list('trip');
  const tool = decisions.findLast((one) => one.chosen_option.includes('aisle"'));
  const decision_id = {
    tool: tool.decision_id,
    model: tool.parent_decision_id,
    task: decisions[0].decision_id,
  }[choice];
  await loop.correct({ decision_id, mode: 'revert', guidance });
}

for (const recorder of [generateText, streamText]) {
  for (const replayer of [generateText, streamText]) {
    describe(`recorded by ${recorder.name}, rerun by ${replayer.name}`, () => {
      const start = async (name) => {
        const use = (work) => withLoop(`${name}-${recorder.name}-${replayer.name}.db`, work);
        await use((loop) =>
          loop.patterns.add({
            pattern: 'A trip was planned with no visa',
            preventive_checks: ['Check the visa'],
          }),
        );
        const first = await use((loop) => travel(loop, recorder));
        assert.deepEqual(first.effects, [
          'charge',
          'ping',
          'ping',
          'fail',
          'aisle',
          'insure',
          'mail',
        ]);
        return { first, use, rerun: (replay) => use((loop) => travel(loop, replayer, { replay })) };
      };

      test('with replay: true, nothing runs, nothing is added and the messages are the same', async () => {
        const { first, use, rerun } = await start('same');
        const stored = () =>
          use((loop) => Promise.all([loop.decisions.list('trip'), loop.plans.listActions('trip')]));
        const before = await stored();
        const again = await rerun(true);

        assert.deepEqual([again.effects, again.prompts, again.errors], [[], [], []]);
        assert.deepEqual(again.messages, first.messages);
        assert.deepEqual(await stored(), before);
      });

      test('after a model call is reverted, it goes live there with the guidance', async () => {
        const { first, use, rerun } = await start('model');
        await use((loop) => revert(loop, 'model'));
        const again = await rerun();

        assert.equal(again.text, 'Booked the window.');
        assert.deepEqual([again.effects, again.errors], [['window', 'insure', 'mail'], []]);
        assert.deepEqual(again.messages.slice(0, 2), first.messages.slice(0, 2));
        assert.match(JSON.stringify(again.prompts[0].at(-1)), /window, as \/srv\/trips\/notes/);
        // The first run's guidance is still in its place, so even its cache can be used.
        assert.match(JSON.stringify(again.prompts[0][1]), /Check the visa/);
        assert.deepEqual(
          JSON.parse(JSON.stringify(again.prompts[0].slice(0, -1))),
          JSON.parse(JSON.stringify(first.prompts[1])),
        );
        assertEachExtendsTheLast(again.prompts);

        const third = await rerun(true);
        assert.deepEqual([third.effects, third.prompts, third.messages], [[], [], again.messages]);
      });

      test('after one of two parallel tool calls is reverted, neither runs again', async () => {
        const { use, rerun } = await start('tool');
        await use((loop) => revert(loop, 'tool'));
        const again = await rerun();

        assert.equal(again.text, 'Booked the window.');
        assert.deepEqual([again.effects, again.errors], [['window', 'mail'], []]);
        assert.match(JSON.stringify(again.prompts[0].at(-2)), /the user reverted it.*insure #6/);

        const third = await rerun(true);
        assert.deepEqual([third.effects, third.prompts, third.messages], [[], [], again.messages]);
      });
    });
  }
}

test('after the task is reverted, the whole run is live, with the guidance', async () => {
  const loop = createLoop();
  await travel(loop, generateText);
  await revert(loop, 'task');
  const { effects } = await travel(loop, generateText);
  assert.deepEqual(effects, ['charge', 'ping', 'ping', 'fail', 'window', 'insure', 'mail']);
});

test('a run that stopped early goes on where it stopped', async () => {
  const loop = createLoop();
  await travel(loop, generateText, { stopWhen: stepCountIs(2) });
  assert.deepEqual((await travel(loop, generateText)).effects, ['mail']);
});

test('a changed prompt is reported, and runs live', async () => {
  const loop = createLoop();
  await travel(loop, generateText);
  const { effects, errors } = await travel(loop, generateText, {
    prompt: 'Plan her trip.',
    replay: true,
  });

  assert.equal(effects.length, 7);
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['diverged'],
  );
  assert.match(errors[0].message, /messages\[0\]/);
});

test('a result that lost a secret stops the rerun, and no tool runs', async () => {
  const loop = createLoop();
  await travel(loop, generateText, { output: (text) => `${text} ghp_${'a1B2c3'.repeat(6)}` });
  let ran = 0;
  const rerun = travel(loop, generateText, { replay: true, output: () => (ran += 1) });

  await assert.rejects(rerun, { code: 'not_replayable', message: /a secret was redacted/ });
  assert.equal(ran, 0);
});

test('a store that fails in the middle of a replay stops it, and no tool runs', async () => {
  const loop = createLoop();
  await travel(loop, generateText);
  const recall = loop.decisions.recall.bind(loop.decisions);
  loop.decisions.recall = (step) =>
    step.decision_type === 'tool_invocation'
      ? Promise.reject(new Error('disk gone'))
      : recall(step);
  let ran = 0;
  const rerun = travel(loop, generateText, { replay: true, output: () => (ran += 1) });

  await assert.rejects(rerun, { code: 'not_replayable', message: /disk gone/ });
  assert.equal(ran, 0);
});
