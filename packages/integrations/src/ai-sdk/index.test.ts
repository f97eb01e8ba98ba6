import { createLoop } from '@hardwon/loop';
import { expect, test } from '@jest/globals';
import { withHardwon } from '.';

const model = { specificationVersion: 'v3' };

test.each([
  [[{ model }], /loop must come from createLoop/],
  [[createLoop()], /options is required/],
  [[createLoop(), { model: 'vendor/large' }], /model must be a model object.*gateway/],
  [[createLoop(), { model, plan_id: ' ' }], /plan_id/],
  [[createLoop(), { model, userId: 'ada' }], /no field "userId"; it has .*user_id/],
  [[createLoop(), { model, replay: true }], /plan_id is required with replay/],
  [[createLoop(), { model, onError: true }], /onError must be a function/],
])('wrong arguments are refused at once (%#)', (args, message) => {
  expect(() => withHardwon(...args)).toThrow(message);
});

test('spreading gives the SDK only its own options', () => {
  const plan = withHardwon(createLoop(), { model, plan_id: 'p' });
  expect([Object.keys({ ...plan }), plan.plan_id]).toEqual([['model', 'tools'], 'p']);
});

test('a tool keeps its own `this`, and what it throws is thrown as it is', async () => {
  const tool = {
    reason: { code: 7 },
    execute() {
      throw this.reason;
    },
  };
  const { tools } = withHardwon(createLoop(), { model, tools: { tool } });
  await expect(tools.tool.execute({}, { toolCallId: '1' })).rejects.toBe(tool.reason);
});

test("a result that can't be stored reaches the agent, and the record says that it ran", async () => {
  const circle = {};
  circle.self = circle;
  const loop = createLoop();
  const { tools } = withHardwon(loop, {
    model,
    plan_id: 'p',
    tools: { tool: { execute: () => circle } },
  });
  expect(await tools.tool.execute({}, { toolCallId: '1' })).toBe(circle);
  expect(await loop.decisions.list('p')).toMatchObject([{ result_redacted: true }]);
});
