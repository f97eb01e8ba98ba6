import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { draft } from '../drafts.fixture';
import { DecisionService } from '../index';

const SIZE = 14;
const id = fc.nat(SIZE).map((index) => `d${index}`);
const plan = fc.constantFrom('a', 'a', 'b', 'c');
const rarely = (value) =>
  fc.oneof({ arbitrary: fc.constant([]), weight: 4 }, fc.array(value, { maxLength: 2 }));

/** Edges go anywhere: forwards, across plans, in circles, and to a decision that doesn't exist. */
const graph = fc
  .array(
    fc.record({
      plan_id: plan,
      parent_decision_id: fc.option(id, { freq: 2 }),
      influenced_by: rarely(id),
      child_plan_ids: rarely(plan),
    }),
    { minLength: SIZE, maxLength: SIZE },
  )
  .map((nodes) => nodes.map((node, index) => draft({ ...node, decision_id: `d${index}` })));

/** The definition, applied until nothing changes. */
function reachable(decisions, target) {
  const follows = (a, b) =>
    b.parent_decision_id === a.decision_id ||
    b.influenced_by.includes(a.decision_id) ||
    a.child_plan_ids.includes(b.plan_id);
  const reached = new Set([target]);
  for (const from of reached) for (const to of decisions) if (follows(from, to)) reached.add(to);
  return [...reached];
}

const ids = (decisions) => decisions.map(({ decision_id }) => decision_id).sort();

test('each revert supersedes exactly what is reachable and standing, as its dry run said', async () => {
  const property = fc.asyncProperty(
    graph,
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    async (drafts, picks) => {
      const service = new DecisionService();
      const all = async () =>
        (await Promise.all(['a', 'b', 'c'].map((plan_id) => service.list(plan_id)))).flat();
      for (const each of drafts) await service.record(each);

      for (const pick of picks) {
        const before = await all();
        const standing = before.filter(({ superseded_by }) => superseded_by === null);
        const target = standing[pick % standing.length];
        const expected = ids(
          reachable(before, target).filter((decision) => standing.includes(decision)),
        );
        const request = { decision_id: target.decision_id, mode: 'revert', guidance: 'Otherwise' };

        expect((await service.correct({ ...request, dry_run: true })).superseded.sort()).toEqual(
          expected,
        );
        expect(await all()).toEqual(before);
        const { superseded, intervention } = await service.correct(request);
        expect(superseded.sort()).toEqual(expected);
        expect(
          (await all()).filter(({ decision_id }) => decision_id !== intervention.decision_id),
        ).toEqual(
          before.map((old) =>
            expected.includes(old.decision_id)
              ? { ...old, superseded_by: intervention.decision_id }
              : old,
          ),
        );
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test('a tree holds each decision once, below its parent, whatever the edges', async () => {
  const property = fc.asyncProperty(graph, async (drafts) => {
    const service = new DecisionService();
    for (const each of drafts) await service.record(each);
    const { roots, nodes } = await service.tree('a');

    expect(ids(nodes)).toEqual(ids(await service.list('a')));
    expect([...roots, ...nodes.flatMap(({ children }) => children)].sort()).toEqual(ids(nodes));
    const path = [];
    for (const { decision_id, parent_decision_id, depth, detached } of nodes) {
      expect(detached === null ? parent_decision_id : null).toBe(path[depth - 1] ?? null);
      path[depth] = decision_id;
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

test('a chain too long for the stack can be drawn and reverted', async () => {
  const LENGTH = 15_000;
  const service = new DecisionService();
  for (let step = 1; step <= LENGTH; step++) {
    await service.record(
      draft({ decision_id: `d${step}`, parent_decision_id: step > 1 ? `d${step - 1}` : null }),
    );
  }
  expect(JSON.parse(JSON.stringify(await service.tree('plan'))).nodes.at(-1).depth).toBe(
    LENGTH - 1,
  );
  expect(
    (await service.correct({ decision_id: 'd2', mode: 'revert', guidance: 'Stop' })).superseded,
  ).toHaveLength(LENGTH - 1);
});

test.each([
  [{ mode: 'undo' }, 'mode must be "revert" or "append"'],
  [{ guidance: ' ' }, 'guidance must not be blank'],
  [{ decision_id: 'other' }, 'No decision has the id "other"'],
])('a correction with %j is refused', async (fault, cause) => {
  const service = new DecisionService();
  const decision = await service.record(draft());
  await expect(
    service.correct({
      decision_id: decision.decision_id,
      mode: 'revert',
      guidance: 'No',
      ...fault,
    }),
  ).rejects.toThrow(cause);
  expect(await service.list('plan')).toEqual([decision]);
});
