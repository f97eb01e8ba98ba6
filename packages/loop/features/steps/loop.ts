import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';
import { ContextPipeline, SimpleKeywordStrategy } from '@hardwon/context-strategies';
import { createLoop } from '../../src';

setDefaultTimeout(120_000);

const code = [
  { uko_node: 'project://discount.ts', content: 'function applyDiscount() { round(); }' },
];

Given('a loop for the project at {string}', function (root) {
  const pipeline = new ContextPipeline().register(new SimpleKeywordStrategy());
  const context = { assemble: (budget, request) => pipeline.assemble(code, budget, request) };
  this.root = root;
  this.loop = createLoop({ project: 'shop', root, context });
});

Given('the plan {string} started with the task {string}', async function (plan_id, task) {
  await this.loop.startPlan({ plan_id, task });
});

Given('the plan {string} was imported', async function (plan_id) {
  await this.loop.startPlan({ plan_id, imported: true });
});

Given(
  'the plan {string} found that {string} is missing and {string} works',
  async function (plan_id, bad, good) {
    const output = `sh: 1: ${bad.split(' ')[0]}: not found`;
    await this.loop.observe({ plan_id, command: bad, exit_code: 127, output });
    await this.loop.observe({ plan_id, command: good, exit_code: 0, output: 'Done' });
  },
);

When('the plan {string} is about to run {string}', async function (plan_id, command) {
  this.guidance = await this.loop.check({ plan_id, command });
});

Then('it is told {string}', function (text) {
  assert.match(this.guidance.preventive_checks.join('\n'), new RegExp(text));
});

Then('the plan {string} is the chain {string}', async function (plan_id, options) {
  const decisions = await this.loop.decisions.list(plan_id);
  assert.equal(decisions.map((decision) => decision.chosen_option).join(', '), options);
  decisions.forEach((decision, index) =>
    assert.equal(decision.parent_decision_id, decisions[index - 1]?.decision_id ?? null),
  );
});

When('the same failed call is observed twice', async function () {
  const call = {
    action_id: 'call-1',
    plan_id: 'p',
    command: 'jq .',
    exit_code: 127,
    output: 'sh: 1: jq: not found',
  };
  this.were_new = [(await this.loop.observe(call)).is_new, (await this.loop.observe(call)).is_new];
});

Then('there is one action, one decision and one failure', async function () {
  assert.deepEqual(this.were_new, [true, false]);
  assert.equal((await this.loop.plans.listActions('p')).length, 1);
  assert.equal((await this.loop.decisions.list('p')).length, 1);
  assert.deepEqual(
    (await this.loop.patterns.list()).map(({ frequency }) => frequency),
    [1],
  );
});

When(
  "a call holds a password and the project's folder in its command, input and output",
  async function () {
    this.secret = randomBytes(12).toString('hex');
    const command = `deploy --password ${this.secret} ${this.root}/dist`;
    await this.loop.startPlan({ plan_id: 'p', task: command });
    await this.loop.observe(
      {
        plan_id: 'p',
        command,
        input: { command },
        cwd: this.root,
        exit_code: 127,
        output: `+ ${command}\nsh: 1: deploy: not found`,
      },
      { decision: { context_data: { messages: [command] }, rationale: command } },
    );
  },
);

Then('nothing that is stored holds either', async function () {
  const { decisions, patterns, plans } = this.loop;
  const last = await decisions.latest('p');
  const stored = JSON.stringify([
    await plans.listPlans(),
    await plans.listActions('p'),
    await decisions.list('p'),
    await decisions.context(last.decision_id),
    await patterns.list(),
  ]);
  assert.match(stored, /deploy --password/);
  assert.ok(!stored.includes(this.secret) && !stored.includes(this.root), stored);
});

When(
  'the plan {string} is briefed on {string} within {int} tokens',
  async function (plan_id, task, budget) {
    this.brief = await this.loop.brief({ plan_id, task, budget });
  },
);

Then('the brief holds, in order, {string}', function (parts) {
  assert.match(this.brief.text, new RegExp(parts.split(', ').join('.*'), 's'));
});

Then(
  'the last decision of {string} says that guidance about {string} was dropped',
  async function (plan_id, subject) {
    const { guidance } = await this.loop.decisions.latest(plan_id);
    assert.deepEqual(guidance.shown, []);
    assert.match(guidance.dropped[0], new RegExp(subject));
  },
);

When(
  'the last decision of {string} is reverted and kept with {string}',
  async function (plan_id, guidance) {
    const { decision_id } = await this.loop.decisions.latest(plan_id);
    this.correction = await this.loop.correct({
      decision_id,
      mode: 'revert',
      guidance,
      keep_as_lesson: true,
    });
  },
);

Then('{int} decision(s) is/are superseded', function (count) {
  assert.equal(this.correction.superseded.length, count);
});
