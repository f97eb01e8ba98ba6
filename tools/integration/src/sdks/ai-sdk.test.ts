import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { createLoop } from '@hardwon/integrations';
import { withHardwon } from '@hardwon/integrations/ai-sdk';
import { APICallError, generateText, stepCountIs, streamText, tool } from 'ai';
import * as z from 'zod';
import { assertEachExtendsTheLast } from './prefixes';
import { scriptedModel } from './scripted/ai-sdk';
import { deployer, deployment } from './scripted/script';

const stopWhen = stepCountIs(9);
const onError = (error) => process.nextTick(() => assert.fail(error));
const inputSchema = z.object({ region: z.string() });
const inTurn =
  (...inputs) =>
  ({ results }) =>
    inputs[results.length] ? [{ tool: 'work', input: inputs[results.length] }] : 'Done.';
const outcomes = async (loop, plan_id) =>
  (await loop.plans.listActions(plan_id)).map(({ outcome }) => outcome);

async function taughtLoop() {
  const loop = createLoop();
  await loop.patterns.add({ pattern: 'The site ships stale', preventive_checks: ['Purge it'] });
  return loop;
}

test('a shell tool is learned from as a command, with its exit code and output', async () => {
  const loop = createLoop();
  const commands = ['node --no-such-flag', 'echo a | grep b'];
  const { model } = scriptedModel(({ results }) =>
    results[1] ? 'Done.' : [{ tool: 'bash', input: { command: commands[results.length] } }],
  );
  const bash = tool({
    inputSchema: z.object({ command: z.string() }),
    execute: ({ command }) => execSync(command, { stdio: 'pipe' }).toString(),
  });
  await generateText({
    ...withHardwon(loop, { model, tools: { bash }, plan_id: 'p', onError }),
    prompt: 'Go.',
    stopWhen,
  });

  const [flag, grep] = await loop.plans.listActions('p');
  assert.deepEqual([flag.command, flag.exit_code, flag.outcome], [commands[0], 9, 'failed']);
  assert.match(flag.output, /bad option/);
  assert.deepEqual([grep.exit_code, grep.outcome], [1, 'ok']);
});

test('a call that its schema refuses is a failure, and a rerun does not count it again', async () => {
  const loop = createLoop();
  for (const call of [generateText, streamText]) {
    const { model } = scriptedModel(inTurn({ region: 3 }, { region: 'eu' }));
    const tools = { work: tool({ inputSchema, execute: () => 'ok' }) };
    const result = await call({
      ...withHardwon(loop, { model, tools, plan_id: 'p', replay: true, onError }),
      prompt: 'Go.',
      stopWhen,
    });
    assert.equal(await result.text, 'Done.');
    assert.deepEqual(await outcomes(loop, 'p'), ['failed', 'ok']);
  }
});

test('a tool that streams still does, and its last output is replayed', async () => {
  const loop = createLoop();
  const outputs = async () => {
    const { model } = scriptedModel(inTurn({ region: 'eu' }));
    const execute = async function* () {
      yield* ['half', 'whole'];
    };
    const tools = { work: tool({ inputSchema, execute }) };
    const result = streamText({
      ...withHardwon(loop, { model, tools, plan_id: 'p', replay: true, onError }),
      prompt: 'Go.',
      stopWhen,
    });
    const seen = [];
    for await (const part of result.fullStream)
      if (part.type === 'tool-result') seen.push(part.output);
    return seen;
  };
  assert.deepEqual(await outputs(), ['half', 'whole', 'whole']);
  assert.deepEqual(await outputs(), ['whole', 'whole']);
});

test('a model call that is retried is one step after a recorded failure, with one note', async () => {
  const loop = await taughtLoop();
  const headers = { 'retry-after-ms': '1' };
  const { model, prompts } = scriptedModel(() => {
    if (prompts.length > 1) return 'Done.';
    throw new APICallError({
      message: 'Busy',
      url: '',
      requestBodyValues: {},
      isRetryable: true,
      responseHeaders: headers,
    });
  });
  const run = () =>
    generateText({
      ...withHardwon(loop, { model, plan_id: 'p', replay: true, onError }),
      prompt: 'Ship the site.',
    });
  await run();
  await run();

  assert.deepEqual(prompts, [prompts[0], prompts[0]]);
  const [, failed, step, ...rest] = await loop.decisions.list('p');
  assert.equal(failed.chosen_option, 'Failed: AI_APICallError: Busy');
  assert.deepEqual([step.guidance.shown, rest], [['The site ships stale'], []]);
});

test('a chat keeps its prefix and its tree from one request to the next', async () => {
  const loop = await taughtLoop();
  const { model, prompts } = scriptedModel(() => 'Done.');
  const messages = [];
  for (const content of ['Ship the site.', 'Thanks.', 'Ship the site.']) {
    messages.push({ role: 'user', content });
    const { response } = await generateText({
      ...withHardwon(loop, { model, plan_id: 'chat', onError }),
      messages,
    });
    messages.push(...response.messages);
  }

  assertEachExtendsTheLast(prompts);
  assert.deepEqual(
    prompts.map(({ length }) => length),
    [2, 4, 6],
  );
  const decisions = await loop.decisions.list('chat');
  assert.deepEqual(
    decisions.slice(1).map(({ parent_decision_id }) => parent_decision_id),
    decisions.slice(0, 3).map(({ decision_id }) => decision_id),
  );
});

test('a note stays in its place when a cache marker moves to the newest message', async () => {
  const { model, prompts } = scriptedModel(deployer);
  const tools = { deploy: tool({ inputSchema, execute: deployment().deploy }) };
  const providerOptions = { scripted: { cache: true } };
  await generateText({
    ...withHardwon(await taughtLoop(), { model, tools, onError }),
    prompt: 'Ship the site.',
    stopWhen,
    prepareStep: ({ messages }) => ({
      messages: messages.with(-1, { ...messages.at(-1), providerOptions }),
    }),
  });
  assert.deepEqual(
    prompts.map((prompt) => /Purge it/.test(JSON.stringify(prompt[1]))),
    [true, true, true],
  );
});

test('a call that waited for approval runs once, however often the plan is rerun', async () => {
  const loop = createLoop();
  const { regions, deploy } = deployment();
  for (let round = 0; round < 2; round += 1) {
    const { model } = scriptedModel(inTurn({ region: 'eu-west-3' }));
    const tools = { work: tool({ inputSchema, execute: deploy, needsApproval: true }) };
    const messages = [{ role: 'user', content: 'Go.' }];
    const ask = () =>
      generateText({
        ...withHardwon(loop, { model, tools, plan_id: 'p', replay: true, onError }),
        messages,
        stopWhen,
      });
    const { content, response } = await ask();
    const { approvalId } = content.find(({ type }) => type === 'tool-approval-request');
    const approval = { type: 'tool-approval-response', approvalId, approved: true };
    messages.push(...response.messages, { role: 'tool', content: [approval] });
    assert.equal((await ask()).text, 'Done.');
  }
  assert.deepEqual([regions, await outcomes(loop, 'p')], [['eu-west-3'], ['ok']]);
});

test('a run that answers with a tool that has no execute is finished, so the next is fresh', async () => {
  const loop = createLoop();
  const { regions, deploy } = deployment();
  for (let round = 0; round < 2; round += 1) {
    const { model } = scriptedModel(({ results }) => [
      { tool: results[0] ? 'answer' : 'work', input: { region: 'eu-west-3' } },
    ]);
    const tools = { work: tool({ inputSchema, execute: deploy }), answer: tool({ inputSchema }) };
    await generateText({
      ...withHardwon(loop, { model, tools, plan_id: 'p', onError }),
      prompt: 'Go.',
      stopWhen,
    });
  }
  assert.equal(regions.length, 2);
});

test('an aborted call is no failure, and a rerun makes it', async () => {
  const loop = createLoop();
  const controller = new AbortController();
  const run = (execute, abortSignal) => {
    const { model } = scriptedModel(inTurn({ region: 'eu' }));
    const tools = { work: tool({ inputSchema, execute }) };
    return generateText({
      ...withHardwon(loop, { model, tools, plan_id: 'p', onError }),
      prompt: 'Go.',
      stopWhen,
      abortSignal,
    });
  };
  const abort = () => {
    controller.abort();
    controller.signal.throwIfAborted();
  };
  await assert.rejects(run(abort, controller.signal), { name: 'AbortError' });
  await run(() => 'ok');
  assert.deepEqual(await outcomes(loop, 'p'), ['refused', 'ok']);
});

test('a prompt with an image is recorded and replayed', async () => {
  const loop = createLoop();
  const { model, prompts } = scriptedModel(() => 'A dot.');
  const content = [
    { type: 'image', image: Buffer.from([137, 80, 78, 71]), mediaType: 'image/png' },
  ];
  for (let round = 0; round < 2; round += 1)
    await generateText({
      ...withHardwon(loop, { model, plan_id: 'p', replay: true, onError }),
      messages: [{ role: 'user', content }],
    });
  assert.equal(prompts.length, 1);
});

test('a rule from `lessons` stops a tool, until the run has done what it requires', async () => {
  const rule = { triggers: ['command:git push'], requires: 'command:npm test', enforce: 'deny' };
  const loop = createLoop({ lessons: [{ pattern: 'Test before pushing', ...rule }] });
  const commands = ['git push', 'npm test', 'git push'];
  const { model, prompts } = scriptedModel(({ results: { length } }) =>
    commands[length] ? [{ tool: 'bash', input: { command: commands[length] } }] : 'Done.',
  );
  const ran = [];
  const execute = ({ command }) => ({ exit_code: 0, stdout: String(ran.push(command)) });
  const bash = tool({ inputSchema: z.object({ command: z.string() }), execute });
  await generateText({
    ...withHardwon(loop, { model, tools: { bash }, plan_id: 'p', onError }),
    prompt: 'Go.',
    stopWhen,
  });

  assert.deepEqual(ran, ['npm test', 'git push']);
  assert.match(JSON.stringify(prompts[1].at(-1)), /Test before pushing/);
  assert.deepEqual(await outcomes(loop, 'p'), ['refused', 'ok', 'ok']);
});
