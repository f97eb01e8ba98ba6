import assert from 'node:assert/strict';
import { After, Given, Then, When } from '@cucumber/cucumber';
import { FORMATS, read, removeScratchFolders, RUNS } from '../../src/logs.fixture';

const TASK = 'Build the shop';
const ids = ({ actions }) => actions.map(({ action_id }) => action_id);

After(removeScratchFolders);

Given(
  'a {word} transcript in which "yarn build" fails and "pnpm build" then works twice',
  function (format) {
    this.format = format;
    this.logs = [FORMATS[format](TASK, RUNS)];
  },
);

Given('a copy, under another name, from before its last call', function () {
  this.logs.push(FORMATS[this.format](TASK, RUNS.slice(0, -1)));
});

Given('two chats about different tasks, in which every call is "call_1"', function () {
  this.logs = [TASK, 'Build the blog'].map((task) => FORMATS['openai-chat'](task, RUNS));
});

Given(
  'a Claude Code session whose second line is damaged and whose last is half written',
  function () {
    this.logs = [`${FORMATS['claude-code'](TASK, RUNS).replace('\n', '\n{"type":\n')}{"type":"us`];
  },
);

When(/^(?:it is|both are) read$/, async function () {
  [this.first, this.second] = await Promise.all(this.logs.map(read));
});

Then("there is one {word} plan with the user's task", function (format) {
  assert.deepEqual(
    this.first.plans.map(({ source, task }) => [source, task]),
    [[format, TASK]],
  );
  assert.deepEqual(this.first.problems, []);
});

Then(
  'its actions are those commands with their output, and the first has exit code {word}',
  function (code) {
    assert.deepEqual(
      this.first.actions.map(({ command, output }) => [command, output]),
      RUNS.map(([command, , output]) => [command, output]),
    );
    assert.equal(String(this.first.actions[0].exit_code ?? 'unknown'), code);
  },
);

Then("the second call was made after seeing the first one's output", function () {
  const [before, after] = this.first.calls.map(({ messages }) => JSON.stringify(messages));
  assert.doesNotMatch(before, /command not found/);
  assert.match(after, /command not found/);
});

Then('they share one plan and all but one of three actions', function () {
  assert.equal(this.first.plans[0].plan_id, this.second.plans[0].plan_id);
  assert.equal(new Set(ids(this.first)).size, 3);
  assert.deepEqual(ids(this.second), ids(this.first).slice(0, 2));
});

Then('they share no plan and no action', function () {
  assert.notEqual(this.first.plans[0].plan_id, this.second.plans[0].plan_id);
  assert.equal(new Set([...ids(this.first), ...ids(this.second)]).size, 6);
});

Then('both lines are named, and the calls between them are read', function () {
  assert.deepEqual(
    this.first.problems.map(({ kind, line }) => [kind, line]),
    [
      ['bad_line', 2],
      ['bad_line', 10],
    ],
  );
  assert.equal(this.first.actions.length, 3);
});
