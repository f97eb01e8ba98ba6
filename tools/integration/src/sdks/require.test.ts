import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';

const require = createRequire(import.meta.url);
const { createLoop } = require('@hardwon/integrations');

const RUNS = {
  'ai-sdk'(withHardwon, loop) {
    const { MockLanguageModelV3 } = require('ai/test');
    const usage = { inputTokens: {}, outputTokens: {} };
    const doGenerate = { content: [], finishReason: { unified: 'stop' }, usage, warnings: [] };
    const plan = withHardwon(loop, { model: new MockLanguageModelV3({ doGenerate }) });
    return [plan, require('ai').generateText({ ...plan, prompt: 'Greet.' })];
  },
  'openai-agents'(withHardwon, loop) {
    const { Agent, run, setTraceProcessors, setTracingDisabled } = require('@openai/agents');
    const { assistantMessage, ScriptedModel } = require('@openai/agents/testing');
    setTraceProcessors([]);
    setTracingDisabled(false);
    const model = new ScriptedModel([[assistantMessage('Hello.')]]);
    const plan = withHardwon(loop);
    return [plan, run(new Agent({ name: 'Host', model }), 'Greet.', plan)];
  },
  langchain(withHardwon, loop) {
    const { FakeChatModel } = require('@langchain/core/utils/testing');
    const plan = withHardwon(loop);
    return [plan, new FakeChatModel({}).invoke('Greet.', plan)];
  },
};

for (const [subpath, start] of Object.entries(RUNS)) {
  test(`${subpath} records a run when it and its SDK are loaded by require`, async () => {
    const loop = createLoop();
    const [plan, running] = start(require(`@hardwon/integrations/${subpath}`).withHardwon, loop);
    await running;
    await plan.flush();
    const decisions = await loop.decisions.list(plan.plan_id);
    assert.deepEqual(
      decisions.map(({ decision_type }) => decision_type),
      ['prompt_definition', 'implementation_choice'],
    );
  });
}
