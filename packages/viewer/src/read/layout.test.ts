import { expect, test } from '@jest/globals';
import { createProject } from '../source.fixture';
import { layOut } from './layout';

async function draw(parents) {
  const { loop, decide } = createProject();
  for (const [id, parent_decision_id] of parents) await decide(id, { parent_decision_id });
  return layOut(await loop.decisions.tree('plan')).map(([node, place]) => ({
    id: node.decision_id,
    ...place,
  }));
}

test('the longest branch stays in its lane, and its line passes the others', async () => {
  expect(
    await draw([
      ['a', null],
      ['b', 'a'],
      ['c', 'b'],
      ['d', 'c'],
      ['x', 'a'],
      ['y', 'x'],
    ]),
  ).toEqual([
    { id: 'a', lane: 0, joint: 'root', rails: 0b01 },
    { id: 'x', lane: 1, joint: 'branch', rails: 0b11 },
    { id: 'y', lane: 1, joint: 'trunk', rails: 0b01 },
    { id: 'b', lane: 0, joint: 'trunk', rails: 0b01 },
    { id: 'c', lane: 0, joint: 'trunk', rails: 0b01 },
    { id: 'd', lane: 0, joint: 'trunk', rails: 0b00 },
  ]);
});

test('a line ends at the last of its branches', async () => {
  const rows = await draw([
    ['a', null],
    ['b', 'a'],
    ['c', 'a'],
  ]);
  expect(rows.map(({ rails }) => rails)).toEqual([1, 1, 0]);
});

test('a full binary tree, the widest kind, takes log₂ n lanes', async () => {
  const rows = await draw(
    Array.from({ length: 255 }, (_, at) => [`${at + 1}`, at ? `${(at + 1) >> 1}` : null]),
  );
  expect(new Set(rows.map(({ id }) => id)).size).toBe(255);
  expect(Math.max(...rows.map(({ lane }) => lane))).toBe(7);
});
