import { expect, test } from '@jest/globals';
import { createLoop } from './create-loop';

const circular = {};
circular.self = circular;

test.each([
  [{ command: 'ls' }, 'plan_id is required'],
  [{ plan_id: 'p', command: ' ' }, 'command must not be blank'],
  [{ plan_id: 'p'.repeat(500), command: 'ls' }, 'plan_id must have at most 400 characters'],
  [{ plan_id: 'p', command: 'ls', exit_code: '1' }, 'exit_code must be a number'],
  [{ plan_id: 'p', tool: 'search', input: circular }, 'input must be JSON: Converting circular'],
])('a faulty action is refused, and nothing is written (%#)', async (action, message) => {
  const loop = createLoop();
  await expect(loop.observe(action)).rejects.toThrow(message);
  expect(await loop.plans.listPlans()).toEqual([]);
});

test('a cause is learned from the part of a long output that is not stored', async () => {
  const loop = createLoop({ project: 'shop' });
  const noise = 'copied one more file\n'.repeat(5000);
  const output = `${noise}sh: 1: protoc: not found\n${noise}`;
  const { action } = await loop.observe({
    plan_id: 'p',
    command: 'protoc a.proto',
    exit_code: 127,
    output,
  });

  expect(action.output).toMatch(/\[… \d+ characters cut …\]/);
  expect(action.output).not.toContain('protoc');
  expect((await loop.check({ command: 'protoc b.proto' })).matches).toHaveLength(1);
});

test('an action can belong to a decision that its caller recorded', async () => {
  const loop = createLoop();
  const { action } = await loop.observe({ plan_id: 'p', tool: 'search' }, { decision: 'd1' });

  expect(action.decision_id).toBe('d1');
  expect(await loop.decisions.list('p')).toEqual([]);
});

test('a store that was not awaited is refused', () => {
  expect(() => createLoop({ store: Promise.resolve({}) })).toThrow('await openStore');
});

test('a password that the program prints back is taken out there too', async () => {
  const password = `pw${process.pid}x!`;
  const { action } = await createLoop().observe({
    plan_id: 'p',
    command: `login --password ${password}`,
    output: `${password} is wrong`,
  });
  expect(action.output).toBe('[REDACTED] is wrong');
});

test('a caller in a hurry reads only the ends of a long output', async () => {
  const loop = createLoop();
  const noise = 'copied one more file\n'.repeat(5000);
  const output = `${noise}sh: 1: protoc: not found\n${noise}`;
  await loop.observe(
    { plan_id: 'p', command: 'protoc', exit_code: 1, output },
    { read_characters: 50_000 },
  );
  expect((await loop.check({ command: 'protoc' })).matches).toEqual([]);
});
