import { MemoryDecisionRepository } from '@hardwon/decision-hooks';
import { MemoryPatternRepository } from '@hardwon/error-patterns';
import { expect, test } from '@jest/globals';
import { createLoop, MemoryPlanLog } from '.';

test('an unknown option is refused, with those that there are', () => {
  expect(() => createLoop({ redact: String })).toThrow(/no field "redact"; it has .*redactor/);
});

test("an app's redactor covers all that is stored, and secrets still go", async () => {
  const redactor = (value) => JSON.parse(JSON.stringify(value).replaceAll('Ada', 'NAME'));
  const loop = createLoop({ redactor });
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  await loop.startPlan({ plan_id: 'p', task: `Greet Ada with ${token}` });
  await loop.observe(
    { plan_id: 'p', command: 'greet Ada', exit_code: 1, output: 'Error: no Ada' },
    { decision: { context_data: ['Ada'], metadata: { for: 'Ada' } } },
  );
  await loop.teach({ pattern: 'Ada is not greeted' });

  const decisions = await loop.decisions.list('p');
  const stored = JSON.stringify([
    decisions,
    await loop.decisions.context(decisions[1].decision_id),
    await loop.plans.listPlans(),
    await loop.plans.listActions('p'),
    await loop.patterns.list(),
  ]);
  expect(stored).toContain('Greet NAME');
  expect(stored).not.toMatch(/Ada|ghp_a1/);
});

test('a redactor that returns nothing stores nothing', async () => {
  const loop = createLoop({ redactor: () => {} });
  await expect(loop.observe({ plan_id: 'p', command: 'ls' })).rejects.toThrow('must return');
  expect(await loop.plans.listPlans()).toEqual([]);
});

test('two projects that start one plan id at once see nothing of each other', async () => {
  const store = {
    decisions: new MemoryDecisionRepository(),
    patterns: new MemoryPatternRepository(),
    plans: new MemoryPlanLog(),
    transaction: (work) => work(),
  };
  const projects = ['shop', 'bank'];
  await Promise.all(
    projects.map(async (project) => {
      const loop = createLoop({ store, project });
      await loop.startPlan({ plan_id: 'chat', task: `${project} task` });
      await loop.observe({ plan_id: 'chat', command: `${project} call`, exit_code: 0 });
      const { decision_id } = await loop.decisions.latest('chat');
      await loop.correct({ decision_id, mode: 'append', guidance: `${project} advice` });
    }),
  );

  for (const project of projects) {
    const { decisions, plans } = createLoop({ store, project });
    expect((await decisions.list('chat')).map(({ chosen_option }) => chosen_option)).toEqual(
      ['task', 'call', 'advice'].map((word) => `${project} ${word}`),
    );
    expect(await plans.getPlan('chat')).toMatchObject({ project, title: `${project} task` });
    expect(await plans.listActions('chat')).toMatchObject([{ project }]);
  }
  const tool = createLoop({ store, project: 'other', all_projects: true });
  expect(await tool.decisions.list('chat')).toHaveLength(3);
});

test("a correction that is kept as a lesson doesn't quote what an app's user sent", async () => {
  const loop = createLoop();
  const call = { plan_id: 'p', user_id: 'ada', tool: 'greet', input: 'Ada', outcome: 'ok' };
  const { decision_id } = (await loop.observe(call)).action;
  await loop.correct({ decision_id, mode: 'append', guidance: 'Be brief', keep_as_lesson: true });
  const advice = JSON.stringify(await loop.advise());
  expect(advice).toContain('A user corrected a call of greet');
  expect(advice).not.toContain('Ada');
});
