import { createLoop } from '@hardwon/loop';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dialect } from '../langchain/dialect';
import { WatchedPlan } from './watched-plan';

const user = (content) => ({ role: 'user', content });
const reply = { role: 'assistant', content: 'Yes.' };

async function watch(...lessons) {
  const loop = createLoop();
  for (const lesson of lessons) await loop.patterns.add(lesson);
  const errors = [];
  const plan = new WatchedPlan(loop, dialect, { plan_id: 'p', onError: (e) => errors.push(e) });
  return { loop, plan, errors };
}
const stale = { pattern: 'The site ships stale', preventive_checks: ['Purge it'] };

test('whatever is learned between calls, each prompt extends the last and says it once', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom('Go.', 'Ship the site.'), fc.boolean()), { maxLength: 8 }),
      async (turns) => {
        const { loop, plan, errors } = await watch(stale);
        const history = [];
        let before = [];
        let corrections = 0;
        for (const [text, corrects] of turns) {
          history.push(user(text));
          const prompt = await plan.guide(history);
          expect(prompt.slice(0, before.length)).toEqual(before);
          expect(JSON.stringify(prompt).match(/Purge it|Slower/g)).toHaveLength(1 + corrections);
          before = prompt;
          history.push(reply);
          if (!corrects) continue;
          const [{ decision_id }] = await loop.decisions.list('p');
          await loop.correct({ decision_id, mode: 'append', guidance: 'Slower.' });
          corrections += 1;
        }
        expect(errors).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 25 },
  ));

test('the start of a reply stays last', async () => {
  const { plan } = await watch(stale);
  const prompt = await plan.guide([user('Ship the site.'), reply]);
  expect(prompt).toEqual([
    user('Ship the site.'),
    { role: 'user', content: expect.stringContaining('Purge it') },
    reply,
  ]);
});

test('a note follows its message when older ones are trimmed', async () => {
  const { plan } = await watch(stale);
  const [, , task, note] = await plan.guide([user('Hi.'), reply, user('Ship the site.')]);
  expect(await plan.guide([task, reply, user('Go on.')])).toEqual([
    task,
    note,
    reply,
    user('Go on.'),
  ]);
});

test('a note keeps its place while the store is down', async () => {
  const { loop, plan, errors } = await watch(stale);
  const first = await plan.guide([user('Ship the site.')]);
  loop.patterns.copyLessons = () => Promise.reject(new Error('down'));
  const next = await plan.guide([user('Ship the site.'), reply, user('Go on.')]);
  expect([next.slice(0, 2), errors.length]).toEqual([first, 1]);
});

test("lessons that don't fit are counted in the note, and named in the record", async () => {
  const lessons = ['one', 'two', 'three'].map((name) => ({
    pattern: `Lesson ${name}`,
    preventive_checks: [1, 2, 3, 4].map((n) => `${name} ${n} ${'word '.repeat(70)}`),
  }));
  const { loop, plan } = await watch(...lessons);
  const prompt = await plan.guide([user('Go.')]);
  plan.finishModelCall(await plan.startModelCall(prompt), { text: 'Yes.', requests: [] });

  expect(prompt[1].content).toMatch(/\(1 more not shown\)$/);
  const { shown, dropped } = (await loop.decisions.latest('p')).guidance;
  expect([shown.length, dropped.length]).toEqual([2, 1]);
});
