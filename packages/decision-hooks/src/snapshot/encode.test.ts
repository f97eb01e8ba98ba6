import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { conversation, draft, message, roundTrip, watchedService } from '../drafts.fixture';
import { captureContextSnapshot, DecisionService, MemoryDecisionRepository } from '../index';
import { clone, edit, json, reverseKeys } from './values.fixture';

const hashOf = (context_data) => captureContextSnapshot({ context_data }).hot_context_hash;

test('any JSON context comes back equal, with its keys in order', async () => {
  const service = new DecisionService();
  const property = fc.asyncProperty(
    fc.oneof(json, fc.jsonValue({ stringUnit: 'binary' })),
    async (value) => {
      expect(JSON.stringify((await roundTrip(service, value)).context_data)).toBe(
        JSON.stringify(value),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('every edit in place is seen, and what a writer remembers never changes a hash or a ref', async () => {
  const property = fc.asyncProperty(fc.array(json), fc.array(edit), async (messages, edits) => {
    const service = new DecisionService();
    const context = clone({ messages });
    for (const apply of [() => {}, ...edits]) {
      apply(context);
      const { context_data, actor_state, ...snapshot } = await roundTrip(service, context);
      expect(JSON.stringify(context_data)).toBe(JSON.stringify(context));
      expect(snapshot).toEqual(captureContextSnapshot({ context_data: clone(context) }));
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test('the hash ignores the order of keys', () => {
  fc.assert(
    fc.property(json, (value) => hashOf(value) === hashOf(reverseKeys(value))),
    { seed: 3, numRuns: 300 },
  );
});

test('the hash tells apart values that are easily confused', () => {
  const [a, b] = ['a'.repeat(300), 'b'.repeat(300)];
  const values = [
    null,
    'null',
    '',
    0,
    '0',
    [],
    {},
    [[]],
    [null],
    { a: null },
    a,
    [a],
    [[a]],
    [a, b],
    [b, a],
    [a + b],
  ];
  const long = conversation(20);
  values.push(long, long.toReversed(), [long.slice(0, -1), long.at(-1)], [long]);
  expect(new Set(values.map(hashOf)).size).toBe(values.length);
});

test('appending in any batches gives the snapshot of the whole conversation', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(json, { maxLength: 4 }), { minLength: 1 }),
    async (batches) => {
      const service = new DecisionService();
      let last;
      for (const messages of batches) {
        last = await service.record(
          draft({ context_append: { to: last?.decision_id ?? null, messages } }),
        );
      }
      const context_data = { messages: batches.flat() };
      expect(last.context_snapshot).toEqual(captureContextSnapshot({ context_data }));
      expect(JSON.stringify((await service.context(last.decision_id)).context_data)).toBe(
        JSON.stringify(context_data),
      );
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test('an append reads two parts, however long the conversation', async () => {
  const { service, repository } = watchedService();
  const { decision_id: to } = await service.record(
    draft({ context_data: { messages: conversation(200) } }),
  );
  let reads = 0;
  const getPart = repository.getPart.bind(repository);
  repository.getPart = (ref) => (reads++, getPart(ref));
  repository.getPartChains = () => Promise.reject(new Error('read a chain'));
  await new DecisionService({ repository }).record(
    draft({ context_append: { to, messages: ['more'] } }),
  );
  expect(reads).toBe(2);
});

test('an append needs a decision with messages, or with no context', async () => {
  const service = new DecisionService();
  const append = async (context_data) => {
    const { decision_id: to } = await service.record(draft({ context_data }));
    return service.context(
      (await service.record(draft({ context_append: { to, messages: ['a'] } }))).decision_id,
    );
  };
  expect((await append(undefined)).context_data).toEqual({ messages: ['a'] });
  await expect(append({ files: [] })).rejects.toMatchObject({ field: 'context_append.to' });
  await expect(
    service.record(draft({ context_append: { to: 'gone', messages: [] } })),
  ).rejects.toMatchObject({ code: 'not_found' });
});

describe('each message is stored once', () => {
  const STEPS = 120;
  test.each([
    ['in a conversation that grows', (step) => conversation(step), false, 1.2],
    ['when each step has a new writer', (step) => conversation(step), true, 2.5],
    ['in a sliding window', (step) => conversation(step).slice(-10), false, 1.5],
    [
      'behind a first message that keeps changing',
      (step) => [`at ${step}`, ...conversation(step)],
      false,
      3,
    ],
  ])('%s', async (_, messagesAt, forgetful, overhead) => {
    const { service, repository, stored } = watchedService();
    for (let step = 1; step <= STEPS; step++) {
      const writer = forgetful ? new DecisionService({ repository }) : service;
      await writer.record(draft({ context_data: { messages: messagesAt(step) } }));
    }
    expect(stored().split(message(7).content)).toHaveLength(2);
    expect(stored().length).toBeLessThan(STEPS * 1000 * overhead);
  });
});

test('a snapshot of the first format still reads, and its context hashes as it did', async () => {
  const { decision, parts, context_data } = JSON.parse(
    readFileSync(new URL('../../fixtures/snapshot-v1.json', import.meta.url), 'utf8'),
  );
  const repository = new MemoryDecisionRepository();
  await repository.add({ decision, parts, reused: [] });
  expect(
    (await new DecisionService({ repository }).context(decision.decision_id)).context_data,
  ).toEqual(context_data);
  expect(captureContextSnapshot({ context_data })).toEqual(decision.context_snapshot);
});

test('a missing part is reported, not skipped', async () => {
  const { service, repository } = watchedService();
  const { decision_id } = await service.record(draft({ context_data: conversation(9) }));
  const getPartChains = repository.getPartChains.bind(repository);
  repository.getPartChains = async (refs) =>
    (await getPartChains(refs)).filter(({ body }) => !body.includes('turn 3'));
  await expect(service.context(decision_id)).rejects.toMatchObject({ code: 'damaged_snapshot' });
});

test.each(['', '\nAssistant:'])(
  'a growing text that ends in %j is stored about once',
  async (end) => {
    const { service, stored } = watchedService();
    let text = '';
    for (let turn = 0; turn < 100; turn++) {
      text += message(turn).content;
      const context = { prompt: text + end };
      const { context_data, actor_state, ...snapshot } = await roundTrip(service, context);
      expect(context_data).toEqual(context);
      expect(snapshot).toEqual(captureContextSnapshot({ context_data: context }));
    }
    expect(stored().length).toBeLessThan(text.length * 2.2);
  },
);

test('a text comes back whole however it is cut back and extended, even within a character', async () => {
  const step = fc.tuple(fc.nat(3000), fc.constantFrom('a', '🙂', '"\n'), fc.nat(700));
  const property = fc.asyncProperty(fc.array(step), async (steps) => {
    const service = new DecisionService();
    let text = '';
    for (const [kept, unit, count] of steps) {
      text = text.slice(0, kept) + unit.repeat(count);
      expect((await roundTrip(service, text)).context_data).toBe(text);
    }
  });
  await fc.assert(property, { seed: 4 });
});
