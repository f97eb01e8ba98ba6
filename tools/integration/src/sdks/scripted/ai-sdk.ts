import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { simulateReadableStream } from 'ai';
import * as mocks from 'ai/test';
import { textsOf, type Script } from './script';

type MockLanguageModelV3 = mocks.MockLanguageModelV3;
/** `ai` stands for AI SDK 7 when `ai-sdk-7.test.ts` runs the tests again. */
const { MockLanguageModelV4: MockModel = mocks.MockLanguageModelV3 } = mocks as {
  MockLanguageModelV4?: typeof mocks.MockLanguageModelV3;
};

type Prompt = Parameters<MockLanguageModelV3['doGenerate']>[0]['prompt'];
type Streamed = Awaited<ReturnType<MockLanguageModelV3['doStream']>>['stream'];
type StreamPart = Streamed extends ReadableStream<infer Part> ? Part : never;

const usage = {
  inputTokens: { total: 120, noCache: 20, cacheRead: 100, cacheWrite: 0 },
  outputTokens: { total: 9, text: 5, reasoning: 4 },
};

/** Like a real provider, it makes new ids and signs its reasoning on every call. */
export function scriptedModel(script: Script) {
  const prompts: Prompt[] = [];
  const answer = (prompt: Prompt) => {
    prompts.push(structuredClone(prompt));
    const from = (role: string) =>
      prompt.filter((message) => message.role === role).flatMap(({ content }) => textsOf(content));
    const move = script({ said: from('user'), results: from('tool') });
    const calls = (typeof move === 'string' ? [] : move).map(({ tool, input }) => ({
      type: 'tool-call' as const,
      toolCallId: `toolu_01${randomBytes(16).toString('base64url')}`,
      toolName: tool,
      input: JSON.stringify(input),
    }));
    return {
      calls,
      text: typeof move === 'string' ? move : 'On it.',
      providerMetadata: { scripted: { signature: randomBytes(150).toString('base64') } },
      finishReason: { unified: calls.length > 0 ? 'tool-calls' : 'stop', raw: undefined } as const,
    };
  };

  const model = new MockModel({
    async doGenerate({ prompt }) {
      const { calls, text, providerMetadata, finishReason } = answer(prompt);
      const reasoning = { type: 'reasoning', text: 'Hmm.', providerMetadata } as const;
      const content = [reasoning, { type: 'text', text } as const, ...calls];
      return { content, finishReason, usage, warnings: [] };
    },
    async doStream({ prompt }) {
      const { calls, text, providerMetadata, finishReason } = answer(prompt);
      const chunks: StreamPart[] = [
        { type: 'stream-start', warnings: [] },
        { type: 'reasoning-start', id: '0' },
        { type: 'reasoning-delta', id: '0', delta: 'Hmm.' },
        { type: 'reasoning-end', id: '0', providerMetadata },
        { type: 'text-start', id: '0' },
        ...[...text].map((delta) => ({ type: 'text-delta' as const, id: '0', delta })),
        { type: 'text-end', id: '0' },
        ...calls,
        { type: 'finish', finishReason, usage },
      ];
      const delays = { initialDelayInMs: null, chunkDelayInMs: null };
      return { stream: simulateReadableStream({ chunks, ...delays }) };
    },
  });
  assert.equal(model.specificationVersion, process.env.AI_SPECIFICATION ?? 'v3');
  return { model, prompts };
}
