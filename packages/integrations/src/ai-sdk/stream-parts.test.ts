import { expect, test } from '@jest/globals';
import { toStream, watchStream } from './stream-parts';

const finish = { type: 'finish', finishReason: { unified: 'stop' } };
/** What a watcher is told of a stream of these parts. */
async function watch(parts) {
  const told = [];
  const stream = watchStream(ReadableStream.from(parts), {
    finish: (reply) => told.push(reply),
    fail: (error) => told.push({ error }),
  });
  await stream.pipeTo(new WritableStream()).catch(() => {});
  expect(told).toHaveLength(1);
  return told[0];
}

test('blocks that interleave or share an id are kept apart, in the order they began', async () => {
  const { content } = await watch([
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

test('a stream that carries an error, breaks or stops short is a failure, not a reply', async () => {
  const broken = (async function* () {
    yield { type: 'text-start', id: '0' };
    throw 'reset';
  })();
  expect(await watch([{ type: 'error', error: 'busy' }, finish])).toEqual({ error: 'busy' });
  expect(await watch(broken)).toEqual({ error: 'reset' });
  expect((await watch([])).error).toMatch(/ended before/);
});

test('a reply comes back whole from its own stream', async () => {
  const reply = {
    content: [
      { type: 'text', text: 'See:', providerMetadata: { item: 'a' } },
      { type: 'custom', kind: 'vendor.compaction' },
      { type: 'source', url: 'https://example.com' },
      { type: 'tool-call', toolCallId: '1', toolName: 'search', input: '{}' },
    ],
    response: { id: 'r1' },
    finishReason: { unified: 'tool-calls' },
    usage: { outputTokens: { total: 3 } },
  };
  const parts = [];
  for await (const part of toStream(reply)) parts.push(part);
  expect(await watch(parts)).toMatchObject(reply);
});
