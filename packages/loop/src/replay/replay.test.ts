import { expect, test } from '@jest/globals';
import { MemoryDecisionRepository } from '@hardwon/decision-hooks';
import { indexPattern, MemoryPatternRepository } from '@hardwon/error-patterns';
import { createLoop, MemoryPlanLog } from '..';

const NO_TOX = ['tox', 127, 'sh: 1: tox: not found'] as const;
const NOX = ['nox', 0, ''] as const;

function setUp() {
  const patterns = new MemoryPatternRepository();
  const store = {
    patterns,
    plans: new MemoryPlanLog(),
    decisions: new MemoryDecisionRepository(),
    transaction: <Result>(work: () => Promise<Result>) => work(),
  };
  const loop = createLoop({ store, project: 'shop' });
  const plan = async (day: number, ...steps: (readonly [string, number, string])[]) => {
    for (const [second, [command, exit_code, output]] of steps.entries()) {
      const at = `2026-03-0${day}T09:00:0${second}.000Z`;
      await loop.observe({ plan_id: `day-${day}`, at, command, exit_code, output });
    }
  };
  const stored = () => loop.patterns.list({ project: 'shop' });
  /** The pattern under another id, as an earlier version might have filed it. */
  const refile = async (id: string, changes: object, plan_id?: string) => {
    const [pattern] = await stored();
    const evidence = await patterns.listEvidence(pattern.id);
    await patterns.delete(pattern.id);
    await patterns.save(indexPattern({ ...pattern, id, ...changes }));
    for (const one of evidence)
      await patterns.addEvidence({ ...one, pattern_id: id, plan_id: plan_id ?? one.plan_id });
    return pattern.id;
  };
  return { loop, plan, stored, refile };
}

test('a backtest knows at each call only what came before, whatever the order of storing', async () => {
  const { loop, plan, stored } = setUp();
  await plan(4, ['tox', 0, '']);
  for (const day of [3, 1, 2]) await plan(day, NO_TOX, NOX);
  const before = await stored();

  expect(await loop.backtest()).toMatchObject({
    plans: 4,
    calls: 7,
    lessons: [{ id: before[0].id, matched: 3, failed: 2, worked: 1, plans: 3, failures: 3 }],
  });
  expect(await stored()).toEqual(before);
});

test("a person's lesson is tried on the whole history, and a muted one as if it spoke", async () => {
  const { loop, plan, stored } = setUp();
  for (const day of [1, 2]) await plan(day, NO_TOX, NOX);
  const [learned] = await stored();
  await loop.patterns.mute(learned.id);
  const { id } = await loop.teach({ pattern: 'nox is slow', triggers: ['command:nox'] });

  expect((await loop.backtest({ ids: [id] })).lessons).toMatchObject([
    { id, matched: 2, worked: 2 },
  ]);
  expect((await loop.backtest({ ids: [learned.id] })).lessons).toMatchObject([
    { status: 'muted', matched: 1, failed: 1 },
  ]);
});

test('a lesson whose id has moved keeps its record, and relearning replaces it', async () => {
  const { loop, plan, stored, refile } = setUp();
  for (const day of [1, 2]) await plan(day, NO_TOX, NOX);
  const before = await stored();
  await refile('old', { frequency: 9 });
  expect((await loop.backtest()).lessons).toMatchObject([{ id: 'old', matched: 1 }]);

  await loop.learn([], { relearn: true, dry_run: true });
  expect(await stored()).toMatchObject([{ id: 'old' }]);
  expect(await loop.learn([], { relearn: true })).toMatchObject({ relearned: 2 });
  expect(await stored()).toEqual(before);
});

test('relearning keeps mutes, notes and what plans were told', async () => {
  const { loop, plan, stored, refile } = setUp();
  for (const day of [1, 2]) await plan(day, NO_TOX, NOX);
  await refile('old', { curation: { muted: true }, triggers: ['command:tox old'] });
  const note = await loop.teach({ pattern: 'nox is slow' });
  await loop.learn([], { relearn: true });
  expect(await loop.patterns.get(note.id)).toEqual(note);
  expect((await loop.check({ command: 'tox' })).matches).toEqual([]);

  const [{ id }] = (await stored()).filter((one) => one.id !== 'old' && one.id !== note.id);
  await loop.patterns.mute(id, false);
  await loop.show(await loop.check({ command: 'tox' }), { plan_id: 'day-3', moment: 'action' });
  await loop.learn([], { relearn: true });
  expect(await loop.patterns.get(id)).toMatchObject({
    status: 'live',
    frequency: 2,
    warned_plans: 1,
  });
  expect((await loop.patterns.evidence(id)).map(({ event }) => event)).toContain('warned');
});

test('relearning keeps a lesson whose plans were pruned', async () => {
  const { loop, plan, refile } = setUp();
  await plan(1, NO_TOX, NOX);
  await refile('old', {}, 'pruned');
  await loop.learn([], { relearn: true });
  expect(await loop.patterns.get('old')).toMatchObject({ frequency: 1 });
});
