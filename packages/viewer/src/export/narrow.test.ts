import { expect, test } from '@jest/globals';
import { createProject, openExport } from '../source.fixture';

/** Two plans meet the same failures. All text that only one of them has holds its name. */
async function recordPlans() {
  const project = createProject();
  const { loop, decide } = project;
  for (const plan_id of ['alpha', 'omega']) {
    const run = (command, exit_code, output = '') =>
      loop.observe({ plan_id, command, exit_code, output });
    await loop.addPrompt({ plan_id, task: `Start ${plan_id}` });
    await loop.addPrompt({ plan_id, task: `Go on with ${plan_id}` });
    await run(`pytest tests/${plan_id}.py`, 127, 'bash: pytest: command not found');
    await run(`uv run pytest tests/${plan_id}.py`, 0);
    await run(`ls ${plan_id}-*`, 1, `zsh: no matches found: ${plan_id}-*`);
    await run(
      'npx eslint .',
      1,
      `src/${plan_id}.ts\n  1:7  error  '${plan_id}' is never used  no-unused-vars`,
    );
    await decide(`${plan_id}-choice`, { plan_id, context_data: { seen: `${plan_id} notes` } });
    const guidance = `Avoid ${plan_id}`;
    await loop.correct({
      decision_id: `${plan_id}-choice`,
      mode: 'append',
      guidance,
      keep_as_lesson: true,
    });
    await loop.patterns.recordFailure({
      project: 'shop',
      plan_id,
      pattern: 'Deploys time out',
      failure: `deploy ${plan_id}`,
      preventive_checks: [`Wait for ${plan_id}`],
    });
    await decide(`${plan_id}-told`, {
      plan_id,
      guidance: { shown: ['Avoid alpha'], dropped: ['Avoid omega'] },
    });
    await loop.show(await loop.advise(), { plan_id, moment: 'task' });
  }
  return project;
}

test.each([
  ['alpha', 'omega'],
  ['omega', 'alpha'],
])('an export of %s holds no text of %s', async (own, other) => {
  const { source } = await recordPlans();
  const { html, backend } = await openExport(source, { plan_ids: [own] });
  expect(html).not.toContain(other);

  const { lessons } = await backend.overview();
  expect(lessons).toContainEqual(
    expect.objectContaining({
      pattern: `\`pytest tests/${own}.py\` fails: \`bash: pytest: command not found\``,
      advice: [`What worked here: \`uv run pytest tests/${own}.py\``],
      plans: 2,
    }),
  );
  expect(lessons).toContainEqual(expect.objectContaining({ advice: [`Avoid ${own}`] }));
});

test("a decision is not compared with its parent's context in a plan that is left out", async () => {
  const { source, decide } = createProject();
  await decide('d1', { plan_id: 'parent', context_data: { seen: 'a private note' } });
  await decide('d2', {
    plan_id: 'child',
    parent_decision_id: 'd1',
    context_data: { seen: 'less' },
  });
  const differencesIn = async (plan_ids) =>
    (await (await openExport(source, { plan_ids })).backend.decision('d2')).trace.differences;
  expect(await differencesIn(['parent', 'child'])).toMatchObject([{ before: 'a private note' }]);
  expect(await differencesIn(['child'])).toEqual([]);
});
