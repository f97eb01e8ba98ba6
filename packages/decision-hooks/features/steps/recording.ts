import assert from 'node:assert/strict';
import { Before, Given, Then, When } from '@cucumber/cucumber';
import {
  DecisionService,
  ExecutePhaseDecisionHook,
  StrategizeDecisionHook,
  ValidationError,
} from '../../src';

const HOOKS = { strategize: StrategizeDecisionHook, execute: ExecutePhaseDecisionHook };
const CHOICE = { question: 'Which way?', chosen_option: 'The short one' };

/** What JSON can't spell. */
const ODD_DETAILS = {
  'a confidence that is NaN': () => ({ confidence_score: NaN }),
  'a context that holds itself': () => {
    const context_data = {};
    return { context_data: Object.assign(context_data, { self: context_data }) };
  },
};

Before(function () {
  this.service = new DecisionService();
  this.warnings = [];
  this.hookFor = (phase, options) =>
    new HOOKS[phase]({
      recorder: this.service,
      plan_id: 'search',
      logger: { warn: (text) => this.warnings.push(text) },
      ...options,
    });
  this.attempt = async (work) => {
    try {
      return await work();
    } catch (error) {
      this.error = error;
    }
  };
});

Given('a hook for the {word} phase', function (phase) {
  this.hook = this.hookFor(phase);
});

Given('a hook for the {word} phase whose recorder fails', function (phase) {
  this.fault = new Error('the disk is full');
  this.hook = this.hookFor(phase, { recorder: { record: () => Promise.reject(this.fault) } });
});

When('a hook for the {word} phase is made for the plan {string}', function (phase, quoted) {
  return this.attempt(() => this.hookFor(phase, { plan_id: JSON.parse(`"${quoted}"`) }));
});

When(
  /^the agent calls (\w+), asking "(.+)" and choosing "(.+)"$/,
  async function (method, question, chosen_option) {
    this.choice = { question, chosen_option };
    this.decision = await this.hook[method](this.choice);
  },
);

When(/^the agent calls (\w+) with (.+)$/, async function (method, text) {
  const details = ODD_DETAILS[text]?.() ?? JSON.parse(text);
  this.decision = await this.attempt(() => this.hook[method]({ ...CHOICE, ...details }));
});

When('a hook for the {word} phase records a child of that decision', async function (phase) {
  const hook = this.hookFor(phase, { parent_decision_id: this.decision.decision_id });
  this.child = await hook.recordResourceSelection(CHOICE);
});

Then(
  'the plan holds that choice as a {word} of the {word} phase',
  async function (decision_type, phase) {
    assert.deepEqual(await this.service.list('search'), [
      { ...this.decision, ...this.choice, decision_type, phase },
    ]);
  },
);

Then(/^the decision has (.+)$/, async function (json) {
  assert.deepEqual(await this.service.get(this.decision.decision_id), {
    ...this.decision,
    ...JSON.parse(json),
  });
});

Then('its snapshot has a SHA-256 hash, a reference to the context and a checkpoint', function () {
  const { hot_context_hash, hot_context_ref, actor_state_ref } = this.decision.context_snapshot;
  assert.match(hot_context_hash, /^sha256:[\da-f]{64}$/);
  assert.match(hot_context_ref, /^[\da-f]{32}$/);
  assert.match(actor_state_ref, /^checkpoint:[\da-f]{32}$/);
});

Then(/^its context reads back as (.+)$/, async function (json) {
  assert.equal(JSON.stringify(await this.service.context(this.decision.decision_id)), json);
});

Then('its snapshot lists the resources {string}', function (ids) {
  assert.deepEqual(
    this.decision.context_snapshot.relevant_resources,
    ids.split(', ').map((resource_id) => ({ resource_id })),
  );
});

Then('it is refused as invalid, naming {string}', function (field) {
  assert.ok(this.error instanceof ValidationError);
  assert.ok(this.error.message.startsWith(`${field} `), this.error.message);
});

Then('the plan is empty', async function () {
  assert.deepEqual(await this.service.list('search'), []);
});

Then("one warning gives the cause, and the recorder's own error reaches the agent", function () {
  assert.equal(this.error, this.fault);
  assert.equal(this.warnings.length, 1);
  assert.match(this.warnings[0], /the disk is full/);
});

Then('the tree shows it as a root whose parent was not recorded', async function () {
  const { roots, nodes } = await this.service.tree('search');
  assert.deepEqual(roots, [this.decision.decision_id]);
  assert.equal(nodes[0].detached, 'parent_not_recorded');
});

Then("the plan's tree has that decision as its root, and the child below it", async function () {
  assert.equal(this.child.parent_decision_id, this.decision.decision_id);
  assert.deepEqual((await this.service.tree('search')).nodes, [
    { ...this.decision, depth: 0, children: [this.child.decision_id], detached: null },
    { ...this.child, depth: 1, children: [], detached: null },
  ]);
});
