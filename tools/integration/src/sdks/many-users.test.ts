import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createLoop } from '@hardwon/integrations';
import { openStore } from '@hardwon/store';
import fc from 'fast-check';
import * as z from 'zod';
import { AGENTS } from './agents';

const SDKS = ['AI SDK, streamText', 'OpenAI Agents, Responses', 'LangChain, createAgent'];
const text = z.string();
const VERIFY = { name: 'verify', schema: z.object({ name: text, dob: text, card: text }) };
const GET_ORDER = { name: 'get_order', schema: z.object({ id: text }) };

/** Each value has the person's number in it, in letters or digits, so no two people share one. */
function person(number) {
  const tag = `q${'bcdfghjklmnpqrst'[number]}x`;
  return {
    id: `user-${tag}`,
    name: `Ann${tag} Lee${tag}`,
    email: `${tag}@example.com`,
    street: `elm${tag} road`,
    year: String(1911 + number),
    card: `5105 1051 7${number + 10}3`,
    marks: [tag, String(1911 + number), `7${number + 10}3`],
  };
}

/** Errors as apps word them: with the arguments, and with what the app knows beside those. */
const ERRORS = [
  (_, { dob }) => `Invalid date "${dob}": expected YYYY-MM-DD`,
  ({ email }, input) => `Verification failed for ${JSON.stringify(input)} (${email})`,
  ({ name, street, year }) =>
    `${name.toUpperCase()} of ${street} was not born on that day in ${year}`,
  ({ name, year }) => `Bad dob. Did you mean ${year}-04-03? Your valid names: ${name.split(' ')}`,
  ({ name, card }) => `Fecha no válida para ${name.toLowerCase()}, tarjeta ${card.slice(-4)}`,
];

const visits = fc.array(
  fc.record({
    who: fc.nat(7).map(person),
    error: fc.constantFrom(...ERRORS),
    throws: fc.boolean(),
    breaks_schema: fc.boolean(),
    is_corrected: fc.boolean(),
  }),
  { minLength: 8, maxLength: 12 },
);

for (const sdk of SDKS) {
  const serve = async (options) => {
    const errors = [];
    const run = await AGENTS[sdk]({ ...options, onError: (error) => errors.push(error) });
    await run.plan.flush();
    assert.deepEqual(errors, []);
    return { ...run, sent: JSON.stringify(run.prompts) };
  };

  describe(sdk, () => {
    test("no user's value reaches another's prompt", async () => {
      let guided = 0;
      const ids = fc.constantFrom('none', 'users', 'users in one plan');
      const property = fc.asyncProperty(visits, ids, async (all, named) => {
        const loop = createLoop({ project: 'support' });
        for (const { who, error, throws, breaks_schema, is_corrected } of all) {
          const { name, card, year } = who;
          const tries = [`03/04/${year}`, `${year}-04-03`].map((dob) => ({ name, card, dob }));
          if (breaks_schema) tries.unshift({ name, card, dob: Number(year) });
          const { sent, plan } = await serve({
            loop,
            user_id: named === 'none' ? undefined : who.id,
            plan_id: named === 'users in one plan' ? 'support' : undefined,
            job: { ...VERIFY, task: `I am ${name}, born 03/04/${year}.` },
            script: ({ results: { length } }) =>
              tries[length] ? [{ tool: 'verify', input: tries[length] }] : `Thanks, ${name}.`,
            async deploy(input) {
              if (input.dob.includes('-')) return `Verified ${who.email}`;
              if (throws) throw new Error(error(who, input));
              return { success: false, error: error(who, input) };
            },
          });

          for (const { who: other } of all.filter((visit) => visit.who.id !== who.id))
            for (const mark of other.marks)
              assert.doesNotMatch(withoutIds(sent), new RegExp(mark, 'i'));
          guided += Number(sent.includes('Use `verify(dob'));
          const decisions = is_corrected ? await loop.decisions.list(plan.plan_id) : [];
          for (const { decision_id } of decisions.slice(-2))
            await loop.correct({
              decision_id,
              mode: 'append',
              guidance: 'Be brief.',
              keep_as_lesson: true,
            });
        }
      });
      await fc.assert(property, { seed: 17, numRuns: 6, endOnFailure: true });
      assert.ok(guided > 20, `only ${guided} visits were guided`);
    });

    test('twenty users make one lesson, which a new user is given, and each can be forgotten', async () => {
      const store = await openStore(':memory:');
      const loop = createLoop({ store });
      const ask = (number) =>
        serve({
          loop,
          user_id: `user ${number}`,
          job: { ...GET_ORDER, task: `Where is ${number}?` },
          script: ({ results: { length } }) =>
            length < 2
              ? [{ tool: 'get_order', input: { id: `${['', 'ORD-'][length]}${number}` } }]
              : 'Here.',
          deploy: async ({ id }) =>
            id.startsWith('ORD-') ? 'In Lyon' : { error: `Order ${id} not found` },
        });
      for (let number = 1000; number < 1020; number++) await ask(number);

      const [lesson, ...others] = await loop.patterns.list();
      assert.deepEqual([lesson.plans, others], [20, []]);
      const [first] = (await ask(7777)).prompts;
      assert.match(JSON.stringify(first), /Use `get_order\(id=\\"ORD-<digits>\\"\)`/);
      assert.doesNotMatch(JSON.stringify(first), /10[01]\d/);

      await store.forget({ user_id: 'user 1003' });
      const titles = (await loop.plans.listPlans()).map(({ title }) => title);
      assert.deepEqual([titles.length, titles.includes('Where is 1003?')], [20, false]);
      assert.match((await ask(8888)).sent, /ORD-<digits>.*Order … not found/);
      await store.close();
    });
  });
}

/** Random ids, signatures and a stack's positions may hold any few characters. */
function withoutIds(sent) {
  return sent.replace(/[\w+/=-]{20,}|:\d+:\d+/g, '');
}
