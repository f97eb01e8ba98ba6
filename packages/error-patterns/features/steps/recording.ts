import assert from 'node:assert/strict';
import { Before, Given, Then, When } from '@cucumber/cucumber';
import { ErrorPatternService, formatGuidance } from '../../src';

const items = (list) => list.split(',').filter(Boolean);

Before(function () {
  this.service = new ErrorPatternService();
});

When('{string} is recorded after {string}', async function (pattern, failure) {
  this.recorded = await this.service.recordFailure({ pattern, failure });
});

Given('the pattern {string} with the check {string}', async function (pattern, check) {
  await this.service.recordFailure({ pattern, failure: 'It broke', preventive_checks: [check] });
});

Given('these patterns:', async function (table) {
  for (const { pattern, keywords, checks } of table.hashes()) {
    const given = { keywords: items(keywords), preventive_checks: items(checks) };
    const recorded = await this.service.recordFailure({ pattern, failure: 'It broke', ...given });
    assert.deepEqual(recorded.keywords, given.keywords);
  }
});

When('it is deleted', async function () {
  assert.equal(await this.service.delete(this.recorded.id), true);
});

Then(
  'there is 1 pattern, seen {int} time(s), with {int} failure(s) on record',
  async function (frequency, failures) {
    const found = await this.service.list();
    assert.deepEqual(
      found.map((one) => [one.frequency, one.historical_failures.length]),
      [[frequency, failures]],
    );
  },
);

Then('there are no patterns', async function () {
  assert.deepEqual(await this.service.list(), []);
});

Then('its keywords include {string} and {string}', function (first, second) {
  assert.ok(this.recorded.keywords.includes(first) && this.recorded.keywords.includes(second));
});

Then('its id finds it', async function () {
  assert.deepEqual(await this.service.get(this.recorded.id), this.recorded);
});

Then('the task {string} is told {string}', async function (task, check) {
  assert.deepEqual((await this.service.match(task)).preventive_checks, [check]);
});

Then('the task {string} is told nothing', async function (task) {
  const guidance = await this.service.match(task);
  assert.deepEqual(guidance.matches, []);
  assert.equal(formatGuidance(guidance), '');
});

Then('the task {string} gets exactly these checks:', async function (task, table) {
  assert.deepEqual(
    (await this.service.match(task)).preventive_checks.sort(),
    table.raw().flat().sort(),
  );
});

Then('the prompt for {string} holds:', async function (task, table) {
  const prompt = formatGuidance(await this.service.match(task));
  for (const text of table.raw().flat()) assert.ok(prompt.includes(text), prompt);
});

Then('the statistics count {int} patterns', async function (total) {
  assert.equal((await this.service.statistics()).total_patterns, total);
});
