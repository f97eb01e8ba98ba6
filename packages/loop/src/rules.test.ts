import { expect, test } from '@jest/globals';
import { MemoryDecisionRepository } from '@hardwon/decision-hooks';
import { formatGuidance, LessonsFile, MemoryPatternRepository } from '@hardwon/error-patterns';
import { createLoop, MemoryPlanLog } from '.';

const FORCE = {
  pattern: 'Never force-push',
  triggers: 'command:git push --force',
  enforce: 'deny',
};
const LINT = {
  pattern: 'Lint first',
  triggers: ['command:git commit'],
  requires: 'command:npm run lint',
  enforce: 'ask',
};
const NO_YARN = { command: 'yarn install', exit_code: 127, output: 'sh: 1: yarn: not found' };

const before = (loop, plan_id, command) =>
  loop.decide({ source: 'test', type: 'before', action: { plan_id, command } });

async function learnYarn(loop) {
  for (const day of [1, 2, 3]) {
    const past = { plan_id: `day-${day}`, at: `2020-01-0${day}T09:00:00.000Z` };
    await loop.observe({ ...past, ...NO_YARN });
    await loop.observe({ ...past, command: 'pnpm install', exit_code: 0 });
  }
}

test('lessons given in code hold from the first call, and a rule on every one', async () => {
  const note = {
    pattern: 'make is slow',
    preventive_checks: 'Use ninja',
    triggers: 'command:make',
  };
  const loop = createLoop({ lessons: [FORCE, note] });
  expect((await loop.check({ command: 'make' })).preventive_checks).toEqual(['Use ninja']);

  const guidance = await loop.check({ command: 'git push -f' });
  expect(formatGuidance(guidance)).toMatch(/^THE USER'S RULES.*\n- "Never force-push"/);
  for (let call = 0; call < 2; call++)
    expect((await loop.block(guidance, 'a')).matches).toHaveLength(1);
  expect(() => createLoop({ lessons: [{ ...FORCE, triggers: 'command:git *' }] })).toThrow(
    'can never match',
  );
});

test("requires is met by the plan's own stored calls", async () => {
  const loop = createLoop({ lessons: [LINT], root: '/work/shop' });
  const decision = async (plan_id) => (await before(loop, plan_id, 'git commit')).decision;
  await loop.observe({ plan_id: 'a', command: 'npm run lint', exit_code: 0 });
  expect([await decision('a'), await decision('b')]).toEqual(['allow', 'ask']);

  const input = { file_path: '/work/shop/a.ts', content: '' };
  await loop.observe({ plan_id: 'a', tool: 'Write', input, outcome: 'ok' });
  expect(await decision('a')).toBe('ask');
});

test('a rule holds when every call to the store fails', async () => {
  const broken = (target) =>
    new Proxy(target, { get: () => () => Promise.reject(new Error('down')) });
  const [patterns, plans] = [broken(new MemoryPatternRepository()), broken(new MemoryPlanLog())];
  const store = {
    patterns,
    plans,
    decisions: new MemoryDecisionRepository(),
    transaction: (work) => work(),
  };
  const loop = createLoop({ store, lessons: [FORCE, LINT] });

  expect((await before(loop, 'a', 'git push -f')).decision).toBe('deny');
  expect((await before(loop, 'a', 'git commit')).decision).toBe('ask');
});

test('a rule with no enforce is told at each call that breaks it', async () => {
  const loop = createLoop({ lessons: [{ ...LINT, enforce: undefined }] });
  await loop.decide({ source: 'test', type: 'task', plan_id: 'a' });
  for (let call = 0; call < 2; call++)
    expect(await before(loop, 'a', 'git commit')).toEqual({
      decision: 'allow',
      text: expect.stringContaining('Lint first'),
    });
});

test('many rules crowd no lesson out of a brief', async () => {
  const lessons = Array.from({ length: 50 }, (_, n) => ({
    ...FORCE,
    pattern: `Install rule ${n}`,
  }));
  const loop = createLoop({ lessons });
  await learnYarn(loop);
  const { text } = await loop.decide({
    source: 'test',
    type: 'task',
    plan_id: 'a',
    task: 'install',
  });

  expect(text).toMatch(/pnpm install[^]*THE USER'S RULES[^]*45 more/);
});

test('stats tell what came of each warning and denial', async () => {
  const loop = createLoop({ lessons: [FORCE] });
  await learnYarn(loop);
  const plan = async (plan_id, next) => {
    await before(loop, plan_id, 'yarn install');
    await loop.observe({ plan_id, ...next });
  };
  await plan('follows', { command: 'pnpm install', exit_code: 0 });
  await plan('fails', NO_YARN);
  await plan('works', { command: 'yarn install', exit_code: 0 });
  for (let call = 0; call < 2; call++) await before(loop, 'follows', 'git push -f');

  const stats = await loop.stats();
  expect(stats).toMatchObject({
    denied: 5,
    followed: 2,
    overridden: 2,
    overridden_failed: 1,
    overridden_worked: 1,
  });
  expect(stats.by_lesson[0]).toMatchObject({
    before: { plans: 3, per_plan: 1 },
    since: { plans: 3, failures: 1 },
  });
  expect(await loop.stats({ since: new Date(Date.now() + 1000) })).toMatchObject({
    denied: 0,
    by_lesson: [],
  });
});

test("ignored warnings of a person's lesson count as such, and an idle brief as nothing", async () => {
  const loop = createLoop({ lessons: [{ pattern: 'No yarn here', triggers: 'command:yarn' }] });
  await loop.decide({ source: 'test', type: 'task', plan_id: 'idle' });
  for (const plan_id of ['a', 'b', 'c']) {
    await before(loop, plan_id, 'yarn install');
    await loop.observe({ plan_id, ...NO_YARN });
  }
  const own = (await loop.stats()).by_lesson.find(({ pattern }) => pattern === 'No yarn here');
  expect(own).toMatchObject({ warned: 4, followed: 0, overridden: 3, overridden_failed: 3 });
});

function inMemory() {
  const file = { name: 'lessons.yaml', digest: 'none', text: undefined };
  return () =>
    Object.assign(file, {
      write: (text) => Object.assign(file, { text, digest: text }),
      entries: async () => (await LessonsFile.parse(file.text)).entries,
    });
}

test('a learned lesson is enforced through its file, and its fix stays free', async () => {
  const lessons_file = inMemory();
  const loop = createLoop({ lessons_file });
  await learnYarn(loop);
  const [{ id }] = await loop.patterns.list();
  const { patterns, written } = await loop.curate([{ action: 'edit', id, enforce: 'deny' }]);
  expect([patterns[0].curation.rule, written]).toEqual([{ enforce: 'deny' }, 'lessons.yaml']);

  const clone = createLoop({ lessons: await lessons_file().entries() });
  expect((await before(clone, 'a', 'yarn add zod')).decision).toBe('deny');
  expect((await before(clone, 'a', 'pnpm add zod')).decision).toBe('allow');
});

test('an enforced lesson requires the step that was its fix, and is refused if it would stop its fix', async () => {
  const enforce = async (...calls) => {
    const loop = createLoop({ lessons_file: inMemory() });
    for (const plan_id of ['a', 'b', 'c'])
      for (const [command, output] of calls)
        await loop.observe({ plan_id, command, output, exit_code: output ? 1 : 0 });
    const [{ id }] = await loop.patterns.list();
    return (await loop.curate([{ action: 'edit', id, enforce: 'deny' }])).patterns[0].curation.rule;
  };

  const unbuilt = ['node cli.js', "Error: Cannot find module './dist/main.js'"];
  expect(await enforce(unbuilt, ['npm run build'], ['node cli.js'])).toMatchObject({
    requires: ['command:npm run build'],
  });
  const elsewhere = ['npm run e2e', 'npm error Missing script: "e2e"'];
  await expect(enforce(elsewhere, ['cd web && npm run e2e'])).rejects.toThrow('own fix');
});
