import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redactJson, REDACTED } from '.';
import { generator, TOKENS } from './samples.fixture';

const random = generator(2);

test('a key marks its value, at any depth', async () => {
  const value = {
    db: { user: 'kim', password: 'two words', port: 5432 },
    headers: { Authorization: `Bearer ${random(20)}`, Accept: '*/*' },
    pairs: [['cookie', `sid=${random(20)}`]],
    env: [{ name: 'API_KEY', value: 'swordfish' }],
    args: ['deploy', '--token', 'swordfish'],
    api_keys: [random(24)],
    passcode: 123456,
    OPENAI_KEY: 'hunter2',
    usage: { max_tokens: 4096, token: 'while' },
  };
  expect(await redactJson(value)).toEqual({
    db: { user: 'kim', password: REDACTED, port: 5432 },
    headers: { Authorization: `Bearer ${REDACTED}`, Accept: '*/*' },
    pairs: [['cookie', REDACTED]],
    env: [{ name: 'API_KEY', value: REDACTED }],
    args: ['deploy', '--token', REDACTED],
    api_keys: [REDACTED],
    passcode: REDACTED,
    OPENAI_KEY: REDACTED,
    usage: value.usage,
  });
  expect(value.db.password).toBe('two words');
});

test('two secret keys stay two entries', async () => {
  const counts = { [TOKENS.github(random)]: 1, [TOKENS.github(random)]: 2 };
  expect(await redactJson(counts)).toEqual({ [REDACTED]: 1, [`${REDACTED} 2`]: 2 });
});

test('JSON with no secret comes back equal, key order and __proto__ included', () =>
  fc.assert(
    fc.asyncProperty(fc.json(), async (text) => {
      const value = JSON.parse(`{"z":1,"__proto__":${text}}`);
      expect(JSON.stringify(await redactJson(value))).toBe(JSON.stringify(value));
    }),
    { seed: 6, numRuns: 300 },
  ));

test('a circular value is refused', async () => {
  const value = { list: [] };
  value.list.push(value);
  await expect(redactJson(value)).rejects.toThrow(/circular/);
});
