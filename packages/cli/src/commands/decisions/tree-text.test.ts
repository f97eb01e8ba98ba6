import { DecisionService } from '@hardwon/decision-hooks';
import { expect, test } from '@jest/globals';
import { drawTree } from './tree-text';

/** The branches of a plan in which decision n has the parent `parents[n - 1]`, or none for 0. */
async function draw(parents) {
  const service = new DecisionService();
  for (const [index, parent] of parents.entries()) {
    await service.record({
      decision_id: `d${index + 1}`,
      parent_decision_id: parent ? `d${parent}` : null,
      plan_id: 'plan',
      phase: 'execute',
      decision_type: 'tool_invocation',
      origin: 'observed',
      question: 'Next?',
      chosen_option: String(index + 1),
    });
  }
  const lines = drawTree(await service.tree('plan'), new Set()).split('\n');
  return lines.map((line) => line.replace(/^d\d+ #\d+ +/, '').replace('tool_invocation: ', ''));
}

test('the main line goes straight on, and side branches are indented', async () => {
  expect(await draw([0, 1, 1, 2, 4, 5, 5, 0])).toEqual([
    '◆ 1',
    '├─● 3',
    '● 2',
    '● 4',
    '● 5',
    '├─● 6',
    '└─● 7',
    '◆ 8',
  ]);
});

test('an agent that calls a tool at every turn makes no staircase', async () => {
  const turns = Array.from({ length: 200 }, (_, turn) => [Math.max(2 * turn - 1, 0), 2 * turn + 1]);
  const columns = (await draw(turns.flat())).map((line) => line.search(/[◆●]/));
  expect(Math.max(...columns)).toBe(2);
});
