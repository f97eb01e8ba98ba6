import { expect, test } from '@jest/globals';
import { draft, roundTrip } from '../drafts.fixture';
import { DecisionService } from '../index';
import { copyJson } from './copy-json';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 'core');

test("follows JSON's rules", () => {
  class Point {
    x = 1;
  }
  const shared = { twice: true };
  const value = {
    when: new Date(0),
    link: new URL('https://example.com/a'),
    named: { toJSON: (key) => key },
    absent: undefined,
    method() {},
    list: [
      undefined,
      NaN,
      -0,
      Infinity,
      () => 1,
      new Number(2),
      new Point(),
      Object.create(null),
      shared,
      shared,
    ],
  };
  expect(copyJson(value, 'value')).toStrictEqual(JSON.parse(JSON.stringify(value)));
});

test.each([
  [new Map([[1, 2]]), 'is a Map'],
  [new Set([1]), 'is a Set'],
  [new Error('lost'), 'is an Error'],
  [/lost/, 'is a RegExp'],
  [Promise.resolve(), 'is a Promise'],
  [10n, 'is a BigInt'],
  [Buffer.from('lost'), 'is binary data'],
  [new Float32Array(1), 'is binary data'],
  [new ArrayBuffer(1), 'is binary data'],
])('refuses %p with its path, even where it replaces an empty object', (lost, problem) => {
  const earlier = copyJson({ messages: [{ 'a b': {} }] }, 'context');
  expect(() => copyJson({ messages: [{ 'a b': lost }] }, 'context', earlier)).toThrow(
    `context.messages[0]["a b"] ${problem}`,
  );
});

test('refuses a cycle where it closes', () => {
  const value = { steps: [] };
  value.steps.push({ back: value });
  expect(() => copyJson(value, 'context')).toThrow('context.steps[0].back is circular');
});

test('keeps 500 levels, and refuses more', async () => {
  const service = new DecisionService({ redactor: async (value) => value });
  expect((await roundTrip(service, nested(500))).context_data).toEqual(nested(500));
  await expect(service.record(draft({ context_data: nested(100_000) }))).rejects.toThrow(
    'more than 500 levels',
  );
});

test.each([
  ['one long text', () => 'x'.repeat(33 * 2 ** 20)],
  ['a sparse list', () => new Array(1e9)],
  [
    'a value that doubles at each level',
    () => Array.from({ length: 60 }).reduce((half) => [half, half], 'x'.repeat(99)),
  ],
])('refuses %s as too large', (_, make) => {
  expect(() => copyJson(make(), 'context')).toThrow('context is over the limit of 32 MB');
});

test('counts unchanged items towards the limit', () => {
  const items = [{ text: 'x'.repeat(20 * 2 ** 20) }];
  const earlier = copyJson(items, 'context');
  expect(() => copyJson([...items, { ...items[0] }], 'context', earlier)).toThrow('over the limit');
});

test('an edit straight after the call is not recorded', async () => {
  const service = new DecisionService({ redactor: async (value) => value });
  const context_data = { messages: ['before'] };
  const recording = service.record(draft({ context_data }));
  context_data.messages[0] = 'after';
  expect((await service.context((await recording).decision_id)).context_data).toEqual({
    messages: ['before'],
  });
});
