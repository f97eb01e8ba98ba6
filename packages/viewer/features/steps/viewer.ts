import assert from 'node:assert/strict';
import { After, Before, Given, Then, When } from '@cucumber/cucumber';
import { converse, createProject, openExport, serve } from '../../src/source.fixture';

const numbersIn = (list) => list.match(/\d+/g).map(Number);

Before(function () {
  Object.assign(this, createProject());
  this.api = async (name, query) => (await this.server.get(`/api/${name}`, query)).json();
});

After(async function () {
  await this.server?.close();
});

Given(/^"(.+)" was missing on days? (.+)$/, async function (command, days) {
  for (const day of numbersIn(days)) {
    await this.loop.observe({
      plan_id: `day ${day}`,
      at: new Date(Date.UTC(2026, 2, day)),
      command,
      exit_code: 127,
      output: `bash: ${command}: command not found`,
    });
  }
});

Given('the plan {string} is a conversation of {int} messages', function (plan_id, length) {
  return converse(this, plan_id, length);
});

Given('a library stored the advice {string} as it was given', async function (advice) {
  await this.loop.patterns.add({ pattern: 'Releases go wrong', preventive_checks: [advice] });
});

When('I open the viewer', async function () {
  this.server = await serve(this.source);
});

When(/^I export the (?:project|plan "(.+)")$/, async function (plan_id) {
  this.file = await openExport(this.source, { plan_ids: plan_id ? [plan_id] : undefined });
});

Then('the first lesson is caused by {string}', async function (line) {
  [this.lesson] = (await this.api('overview')).lessons;
  assert.ok(this.lesson.pattern.includes(line), this.lesson.pattern);
});

Then(/^its plans had (.+) failures$/, function (counts) {
  assert.deepEqual(
    this.lesson.history.map(([, failures]) => failures),
    numbersIn(counts),
  );
});

Then('each piece of its evidence leads to a decision', async function () {
  const { evidence } = await this.api('lesson', { id: this.lesson.id });
  assert.equal(evidence.length, this.lesson.plans);
  for (const { decision_id, detail } of evidence)
    assert.equal((await this.api('decision', { id: decision_id })).statement.chosen_option, detail);
});

Then('the file holds {string} once', function (text) {
  assert.equal(this.file.html.split(text).length - 1, 1);
});

Then('the file does not hold {string}', function (text) {
  assert.ok(!this.file.html.includes(text));
});

Then(
  'its decision {string} saw {int} messages, {int} of them new',
  async function (id, all, added) {
    const { trace } = await this.file.backend.decision(id);
    assert.deepEqual([trace.messages.length, trace.differences.length], [all, added]);
  },
);

Then('it says that it leaves out {string}', function (start) {
  assert.ok(this.file.backend.left_out.some((sentence) => sentence.startsWith(start)));
});
