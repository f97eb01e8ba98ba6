import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { DecisionService } from '../../src';

const STEPS = 20;
const parentOf = (step) => (step <= 15 ? step - 1 : 5);
const numbers = (text) => text.split(', ').map(Number);

/** One run of the agent. `world.calls` notes each step that had to choose, and what it was told. */
async function run(world, { steps = STEPS, strict = false } = {}) {
  const hook = world.hookFor('execute', { strict });
  world.calls = new Map();
  world.steps = [];
  for (let step = 1; step <= steps; step++) {
    const parent = world.steps[parentOf(step)];
    world.steps[step] = await hook.decide(
      {
        decision_type: 'implementation_choice',
        question: `Step ${step}?`,
        parent_decision_id: parent?.decision_id,
        influenced_by: step === 18 ? [world.steps[13].decision_id] : [],
        context_data: { input: world.inputs[step] ?? 'usual', so_far: parent?.result },
        actor_state: { step },
      },
      (briefing) => {
        world.calls.set(step, briefing);
        const output = world.outputs[step] ?? briefing.guidance ?? step;
        return { chosen_option: `Option ${step}`, result: [...(parent?.result ?? []), output] };
      },
    );
    world.ids[step] = world.steps[step].decision_id;
  }
}

const correct = async (world, step, request) => {
  world.correction = await world.service.correct({ decision_id: world.ids[step], ...request });
};

Given('the agent has run once', async function () {
  const redactor = async (value) =>
    JSON.parse(JSON.stringify(value).replaceAll('swordfish', '***'));
  Object.assign(this, {
    service: new DecisionService({ redactor }),
    inputs: [],
    outputs: [],
    ids: [],
  });
  await run(this);
  assert.equal(this.calls.size, STEPS);
  this.first = this.steps;
});

Given('step {int} has returned a secret, which was redacted', async function (step) {
  this.outputs[step] = 'swordfish';
  await run(this, { steps: step });
  assert.equal(this.steps[step].result.at(-1), 'swordfish');
});

When('it runs again', function () {
  return run(this);
});

When('it runs again, with one step more', function () {
  return this.attempt(() => run(this, { steps: STEPS + 1 }));
});

When('it runs again strictly', function () {
  return this.attempt(() => run(this, { strict: true }));
});

When('step {int} is reverted with the guidance {string}', function (step, guidance) {
  return correct(this, step, { mode: 'revert', guidance });
});

When('a revert of step {int} is tried as a dry run', function (step) {
  return correct(this, step, { mode: 'revert', guidance: 'Perhaps', dry_run: true });
});

When('{string} is appended to step {int}', function (guidance, step) {
  return correct(this, step, { mode: 'append', guidance });
});

When('the input of step {int} changes', function (step) {
  this.inputs[step] = 'unusual';
});

Then('no step calls choose', function () {
  assert.deepEqual([...this.calls.keys()], []);
});

Then(/^only steps? ([\d, ]+) calls? choose$/, function (steps) {
  assert.deepEqual([...this.calls.keys()], numbers(steps));
});

Then(/^only step (\d+) is told "(.+)"$/, function (step, quoted) {
  const texts = quoted.split('" and "');
  const told = [...this.calls].filter(([, { guidance }]) => guidance !== undefined);
  assert.deepEqual(
    told.map(([which, { guidance }]) => [which, guidance]),
    [[step, texts.join('\n\n')]],
  );
  assert.deepEqual(this.steps[step].guidance.shown, texts);
});

Then('every step gives what it gave before', function () {
  assert.deepEqual(
    this.steps,
    this.first.map((step) => ({ ...step, replayed: true })),
  );
});

Then(/^the correction supersedes steps ([\d, ]+)$/, function (steps) {
  assert.deepEqual(
    this.correction.superseded,
    numbers(steps).map((step) => this.ids[step]),
  );
});

Then('it says to resume from the context and state of step {int}', function (step) {
  const parent = this.first[parentOf(step)];
  assert.deepEqual(this.correction.resume, {
    context_data: { input: 'usual', so_far: parent.result },
    actor_state: { step },
    parent_decision_id: parent.decision_id,
    guidance: this.correction.intervention.chosen_option,
  });
});

Then("the first run's decisions are all still stored", async function () {
  const stored = (await this.service.list('search')).map(({ decision_id }) => decision_id);
  assert.deepEqual(
    stored.slice(0, STEPS),
    this.first.slice(1).map(({ decision_id }) => decision_id),
  );
});

Then('a divergence at {string} is reported', function (path) {
  const [[step, { divergence }]] = this.calls;
  assert.deepEqual(divergence, {
    decision_id: this.first[step].decision_id,
    changes: [{ kind: 'changed', path, before: 'usual', after: 'unusual' }],
  });
  assert.ok(this.warnings[0].includes(path));
});

Then('the run stops with {string}', function (cause) {
  assert.ok(this.error?.message.includes(cause), this.error?.message);
});
