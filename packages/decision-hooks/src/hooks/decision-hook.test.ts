import { expect, test } from '@jest/globals';
import { DecisionService, ExecutePhaseDecisionHook } from '../index';

const step = { decision_type: 'tool_invocation', question: 'What next?' };
const logger = { warn() {} };
const never = () => {
  throw new Error('choose was called');
};
const runs =
  (recorder = new DecisionService()) =>
  (options = {}) =>
    new ExecutePhaseDecisionHook({ recorder, plan_id: 'plan', logger, ...options });

test.each([[{ rows: [1] }], [null], [false], [''], [undefined]])(
  'the result %j is replayed',
  async (result) => {
    const run = runs();
    const live = await run().decide(step, () => ({
      chosen_option: 'query',
      rationale: 'Cheap',
      result,
    }));
    expect(await run().decide(step, never)).toStrictEqual({
      ...live,
      rationale: 'Cheap',
      result,
      replayed: true,
    });
  },
);

test('steps that are alike are told apart by the order of their calls, not of their answers', async () => {
  const run = runs();
  const first = run();
  const slow = () => new Promise((resolve) => setTimeout(resolve, 20, 'slow'));
  await Promise.all([first.decide(step, slow), first.decide(step, () => 'fast')]);

  const second = run();
  const replayed = await Promise.all([second.decide(step, never), second.decide(step, never)]);
  expect(replayed.map(({ chosen_option }) => chosen_option)).toEqual(['slow', 'fast']);
});

test('a retry after a failure is the same step', async () => {
  const run = runs();
  const first = run();
  await expect(first.decide(step, never)).rejects.toThrow('choose was called');
  await first.decide(step, () => 'second try');
  expect((await run().decide(step, never)).chosen_option).toBe('second try');
});

test('a key finds a step whose question has changed', async () => {
  const run = runs();
  await run().decide({ ...step, key: 'fetch' }, () => 'curl');
  expect(
    (await run().decide({ ...step, key: 'fetch', question: 'Reworded?' }, never)).replayed,
  ).toBe(true);
});

test('the context is what the step saw before it ran', async () => {
  const service = new DecisionService();
  const messages = ['ask'];
  const { decision_id } = await runs(service)().decide(
    { ...step, context_data: { messages } },
    () => (messages.push('answer'), 'reply'),
  );
  expect((await service.context(decision_id)).context_data).toEqual({ messages: ['ask'] });
});

test('a step with appended messages is replayed, or diverges', async () => {
  const run = runs();
  const { decision_id: to } = await run().decide(
    { ...step, context_data: { messages: ['a'] } },
    () => 'start',
  );
  const next = (text) => ({ ...step, key: 'next', context_append: { to, messages: [text] } });
  await run().decide(next('b'), () => 'go');
  expect((await run().decide(next('b'), never)).replayed).toBe(true);
  expect((await run().decide(next('c'), () => 'go')).divergence.changes).toEqual([
    { kind: 'changed', path: 'context_data.messages[1]', before: 'b', after: 'c' },
  ]);
});

test('an open step is recorded when its stream ends, and an abandoned one is not', async () => {
  const run = runs();
  const hook = run();
  const abandoned = await hook.begin(step);
  abandoned.abandon();
  await expect(abandoned.record('late')).rejects.toMatchObject({ code: 'step_closed' });
  const open = await hook.begin(step);
  await open.record({ chosen_option: 'stream', result: ['Hel', 'lo'] });
  await expect(open.record('twice')).rejects.toMatchObject({ code: 'step_closed' });
  expect(await run().begin(step)).toMatchObject({
    replayed: true,
    decision: { result: ['Hel', 'lo'] },
  });
});

test('a bad step is refused before it runs, and a bad answer is not recorded', async () => {
  const service = new DecisionService();
  const hook = runs(service)();
  await expect(hook.decide({ ...step, decision_type: 'strategy_choice' }, never)).rejects.toThrow(
    'strategize phase',
  );
  await expect(hook.decide(step, () => undefined)).rejects.toThrow('chosen_option is required');
  await expect(
    hook.decide(step, () => ({ chosen_option: 'a', result: { n: 1n } })),
  ).rejects.toThrow('result.n is a BigInt');
  expect(await service.list('plan')).toEqual([]);
});

test('what is replaced without loss is restored on replay', async () => {
  const swap = (from, to) => (value) => JSON.parse(JSON.stringify(value).replaceAll(from, to));
  const run = runs(
    new DecisionService({
      redactor: async (value) => swap('/srv/app', '<root>')(value),
      restore: swap('<root>', '/srv/app'),
    }),
  );
  const answer = { chosen_option: 'ls /srv/app', result: ['/srv/app/a.ts'] };
  await run().decide(step, () => answer);
  expect(await run().decide(step, never)).toMatchObject(answer);
});

test('a recorder with only `record` gets checked drafts, and every step runs', async () => {
  const drafts = [];
  const run = runs({
    record: async (draft) => (drafts.push(draft), { ...draft, decision_id: 'own' }),
  });
  await run().decide({ ...step, context_data: { at: new Date(0) } }, () => 'one');
  expect(await run().decide(step, () => 'two')).toMatchObject({
    decision_id: 'own',
    chosen_option: 'two',
  });
  await expect(
    run().recordToolInvocation({ ...step, chosen_option: 'a', context_data: new Map() }),
  ).rejects.toThrow('Map');
  expect(drafts).toMatchObject([
    { plan_id: 'plan', phase: 'execute', context_data: { at: '1970-01-01T00:00:00.000Z' } },
    {},
  ]);
});

test("a null parent overrides the hook's", async () => {
  const hook = runs()({ parent_decision_id: 'usual' });
  const choice = { question: 'Which?', chosen_option: 'This' };
  expect((await hook.recordErrorRecovery(choice)).parent_decision_id).toBe('usual');
  expect(
    (await hook.recordErrorRecovery({ ...choice, parent_decision_id: null })).parent_decision_id,
  ).toBeNull();
});

test('a broken logger does not hide a failed write', async () => {
  const hook = runs({ record: () => Promise.reject(new Error('disk full')) })({
    logger: { warn: never },
  });
  await expect(hook.decide(step, () => 'a')).rejects.toThrow('disk full');
});

test('an error recovery keeps an Error, given as `error` or in its context', async () => {
  const service = new DecisionService();
  const cause = Object.assign(new RangeError('No seats'), { code: 'E_FULL', socket: new Map() });
  const error = new Error('Booking failed', { cause });
  const kept = {
    name: 'Error',
    message: 'Booking failed',
    stack: error.stack,
    cause: { name: 'RangeError', message: 'No seats', code: 'E_FULL', stack: cause.stack },
  };
  for (const given of [
    { error, context_data: { tries: 2 } },
    { context_data: { tries: 2, error } },
  ]) {
    const recovery = { question: 'What now?', chosen_option: 'Wait', ...given };
    const { decision_id } = await runs(service)().recordErrorRecovery(recovery);
    expect((await service.context(decision_id)).context_data).toEqual({ tries: 2, error: kept });
  }
});
