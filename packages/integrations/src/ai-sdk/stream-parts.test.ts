import { expect, test } from '@jest/globals';
import { ReplyBuilder, toStream } from './stream-parts';

const finish = { type: 'finish', finishReason: { unified: 'stop' } };
const build = (parts) => {
  const builder = new ReplyBuilder();
  return parts.map((part) => builder.add(part)).at(-1);
};

test('blocks that interleave or share an id are kept apart, in the order they began', () => {
  const { content } = build([
    { type: 'reasoning-start', id: '0' },
    { type: 'text-start', id: '0' },
    { type: 'text-delta', id: '0', delta: 'He' },
    { type: 'reasoning-delta', id: '0', delta: 'Hm', providerMetadata: { signed: 1 } },
    { type: 'text-delta', id: '0', delta: 'llo' },
    { type: 'text-end', id: '0' },
    { type: 'tool-input-delta', id: '1', delta: '{' },
    { type: 'text-start', id: '0' },
    { type: 'text-delta', id: '0', delta: 'Bye' },
    finish,
  ]);
  expect(content).toEqual([
    { type: 'reasoning', text: 'Hm', providerMetadata: { signed: 1 } },
    { type: 'text', text: 'Hello' },
    { type: 'text', text: 'Bye' },
  ]);
});

test('a stream that carried an error gives no reply to replay', () => {
  expect(build([{ type: 'error', error: 'overloaded' }, finish])).toBeUndefined();
});

test('a reply comes back whole from its own stream', async () => {
  const reply = {
    content: [
      { type: 'text', text: 'See:', providerMetadata: { item: 'a' } },
      { type: 'source', url: 'https://example.com' },
      { type: 'tool-call', toolCallId: '1', toolName: 'search', input: '{}' },
    ],
    response: { id: 'r1' },
    finishReason: { unified: 'tool-calls' },
    usage: { outputTokens: { total: 3 } },
  };
  const parts = [];
  for await (const part of toStream(reply)) parts.push(part);
  expect(build(parts)).toMatchObject(reply);
});
