import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { createLoop } from '@hardwon/loop';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readResult, writeResult } from './stored';

const v1 = JSON.parse(readFileSync(new URL('fixtures/stored-v1.json', import.meta.url), 'utf8'));
const roundTrip = (given) => readResult(JSON.parse(JSON.stringify(writeResult(given).result)), 'd');

test('version 1 is read, with nothing but bytes taken for a tag', () => {
  expect(readResult(v1.thrown, 'd').error).toMatchObject({
    name: 'RangeError',
    message: 'No such seat',
  });
  expect([...readResult(v1.reply, 'd').output.content[0].data]).toEqual([1, 2, 3]);
  expect(readResult({ version: 1, output: { $BigInt: '1' } }, 'd').output).toEqual({
    $BigInt: '1',
  });
  expect(readResult({ version: 1 }, 'd')).toEqual({ output: undefined });
});

test('a newer version is refused', () => {
  expect(() => readResult({ version: 3 }, 'd7')).toThrow(/Decision d7 has format version 3/);
});

test('any value of the built-in kinds comes back as it was', () => {
  const anything = fc.anything({
    key: fc.oneof(fc.string(), fc.constantFrom('$Map', '$Object', '__proto__')),
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withNullPrototype: true,
  });
  fc.assert(
    fc.property(anything, (output) => expect(roundTrip({ output }).output).toStrictEqual(output)),
    { seed: 1, numRuns: 500 },
  );
  const output = [Buffer.from('ab'), new URL('https://example.com/a'), /a/gi, { constructor: 1 }];
  expect(isDeepStrictEqual(roundTrip({ output }).output, output)).toBe(true);
  expect(roundTrip({ error: { code: 7n } })).toEqual({ error: { code: 7n } });
});

test.each([
  [{ price: new (class Money {})() }, 'an instance of Money'],
  [[() => {}], 'an instance of Function'],
])('%p is marked as not replayable', (output, not_kept) => {
  expect(writeResult({ output })).toEqual({
    result: { version: 2, not_kept },
    result_redacted: true,
  });
});

test('the redactor still knows a secret by its key, in a Map too', async () => {
  const { decisions } = createLoop();
  const output = { count: 1n, login: new Map([['password', 'tr0ub4dor&3']]) };
  const { decision_id } = await decisions.record({
    plan_id: 'p',
    phase: 'execute',
    decision_type: 'tool_invocation',
    question: 'Which call next?',
    chosen_option: 'login',
    ...writeResult({ output }),
  });
  expect(JSON.stringify(await decisions.explain(decision_id))).not.toContain('tr0ub4dor');
});
