import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { conversation, draft, message, roundTrip, watchedService } from '../drafts.fixture';
import { captureContextSnapshot, DecisionService, ExecutePhaseDecisionHook } from '../index';
import { clone, edit, json } from '../snapshot/values.fixture';

const rewrite = (replacer) => async (value) => JSON.parse(JSON.stringify(value, replacer));
const byText = rewrite((_, value) =>
  typeof value === 'string' ? value.replaceAll('secret', '***') : value,
);

test.each([
  ['by text', byText],
  ['by key', rewrite((key, value) => (key === 'b' ? '***' : value))],
  ['by dropping a key', rewrite((key, value) => (key === 'b' ? undefined : value))],
])('redacting only what is new, %s, gives what redacting it all would', async (_, redactor) => {
  const property = fc.asyncProperty(fc.array(json), fc.array(edit), async (messages, edits) => {
    const service = new DecisionService({ redactor });
    const context = clone({ messages });
    for (const apply of [() => {}, ...edits]) {
      apply(context);
      const { context_data, hot_context_hash } = await roundTrip(service, context);
      const expected = await redactor(context);
      expect(JSON.stringify(context_data)).toBe(JSON.stringify(expected));
      expect(hot_context_hash).toBe(
        captureContextSnapshot({ context_data: expected }).hot_context_hash,
      );
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 80 });
});

test('the redactor sees each message once, though other contexts come between', async () => {
  let seen = '';
  const service = new DecisionService({
    redactor: async (value) => ((seen += JSON.stringify(value)), value),
  });
  const system = message('system').content;
  for (let step = 1; step <= 20; step++) {
    await service.record(draft({ context_data: { system, messages: conversation(step) } }));
    await service.record(draft({ context_data: { tool_input: step } }));
  }
  expect(seen.split(message(3).content)).toHaveLength(2);
  expect(seen.split(system)).toHaveLength(2);
});

test('a new value comes with the flag before it and the name beside it', async () => {
  const seen = [];
  const service = new DecisionService({ redactor: async (value) => (seen.push(value), value) });
  await service.record(
    draft({
      context_data: { argv: ['deploy', '--token', 'a'], env: [{ name: 'KEY', value: 'a' }] },
    }),
  );
  await service.record(
    draft({
      context_data: { argv: ['deploy', '--token', 'b'], env: [{ name: 'KEY', value: 'b' }] },
    }),
  );
  expect(seen.at(-1)).toEqual({ argv: ['--token', 'b'], env: [{ name: 'KEY', value: 'b' }] });
});

test.each(['service', 'hook'])("a %s's redactor covers every text and value", async (owner) => {
  const { service, stored } = watchedService(owner === 'service' ? { redactor: byText } : {});
  const hook = new ExecutePhaseDecisionHook({
    recorder: service,
    plan_id: 'plan',
    redactor: owner === 'hook' ? byText : undefined,
  });
  const texts = {
    question: 'secret',
    chosen_option: 'secret',
    rationale: 'secret',
    actor_state: 'secret',
    result: 'secret',
  };
  const lists = {
    alternatives_considered: ['secret'],
    relevant_resources: ['secret'],
    guidance: { shown: ['secret'], dropped: ['secret'] },
  };
  await hook.recordToolInvocation({ ...texts, ...lists, context_data: ['secret'] });
  await hook.recordToolInvocation({ ...texts, context_append: { to: null, messages: ['secret'] } });

  const everything = stored() + JSON.stringify(await service.list('plan'));
  expect(everything).toContain('***');
  expect(everything).not.toContain('secret');
});

test('a redactor that edits in place touches neither the caller nor later steps', async () => {
  const redactor = async (value) => Object.assign(value, 'token' in value && { token: '***' });
  const service = new DecisionService({ redactor });
  const context = { token: 'abc' };
  await roundTrip(service, context);
  expect((await roundTrip(service, context)).context_data).toEqual({ token: '***' });
  expect(context).toEqual({ token: 'abc' });
});

test('nothing is recorded when the redactor fails', async () => {
  const service = new DecisionService({ redactor: () => Promise.reject(new Error('down')) });
  await expect(service.record(draft())).rejects.toThrow('down');
  expect(await service.list('plan')).toEqual([]);
});
