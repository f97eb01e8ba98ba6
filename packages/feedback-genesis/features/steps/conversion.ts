import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import {
  createErrorEnvelope,
  fromFeedbackContext,
  fromLastError,
  recordError,
  replayScenario,
} from '../../src';

Given(
  'a bundle in which {string} exited with {int}, under the footer {string}',
  function (command, exit_code, suggestion_footer) {
    this.bundle = { ...this.tool, command, exit_code, suggestion_footer };
  },
);

Given(
  '{string} was recorded as exiting with {int}, under the footer {string}',
  async function (command, exit, footer) {
    assert.ok(await recordError('mill', { argv: command.split(' '), exit, footer }));
  },
);

When('the bundle is converted', async function () {
  this.scenario = await fromFeedbackContext(this.bundle);
});

When(
  'the bundle is converted with the file {string} that holds {string}',
  async function (path, content) {
    this.scenario = await fromFeedbackContext(this.bundle, [[path, content]]);
  },
);

When('the last error of {string} is converted', async function (tool_name) {
  this.result = await fromLastError(tool_name);
  this.scenario = this.result.scenario;
});

Then('the scenario holds no fixtures', function () {
  assert.deepEqual(this.scenario.fixtures, []);
});

Then('its one fixture is {string} and holds {string}', function (path, content) {
  assert.deepEqual(this.scenario.fixtures, [{ path, content }]);
});

Then('the prompt names {string}', function (command) {
  assert.ok(this.scenario.prompt.includes(command), this.scenario.prompt);
});

Then('it expects exit code {int} and the hint {string}', function (exit_code, hint) {
  assert.deepEqual(
    [this.scenario.expected.exit_code, this.scenario.expected.hint],
    [exit_code, hint],
  );
});

Then('the result is the error {string}', function (error) {
  assert.deepEqual(this.result, { ok: false, error });
});

Then(
  'a step in which {string} exited with {int} and advised {string} {word}',
  function (command, exit_code, hint, verdict) {
    const hints = [{ command: hint, description: '' }];
    const stdout = JSON.stringify(
      createErrorEnvelope({ cli_version: '2.1.0', code: 'jam', message: 'Jammed', hints }),
    );
    const report = replayScenario(this.scenario, [
      { command, stdout, stderr: '', exit_code, executed: true },
    ]);
    assert.equal(report.passed ? 'passes' : 'fails', verdict);
  },
);
