import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { fromLastError, readFixtures, saveScenario, verifyScenario } from '../../src';
import { PRELUDE, runScript } from '../../src/capture/wired-cli.fixture';

const cli = (rows) => `${PRELUDE}
import { readFileSync } from 'node:fs';
await captureCli(tool, ([path]) => {
  const lines = readFileSync(path, 'utf8').split('\\n');
  console.log(${rows}.reduce((sum, row) => sum + Number(row.split(',')[1].trim()), 0));
});
`;

Given('a wired CLI that totals an order, but takes an empty line for a row', function () {
  this.sandbox.write('mill.mjs', cli('lines'));
});

When('the CLI is changed to skip empty lines', function () {
  this.sandbox.write('mill.mjs', cli('lines.filter(Boolean)'));
});

When('the CLI is changed to call a function that does not exist', function () {
  this.sandbox.write('mill.mjs', cli('withoutBlanks(lines)'));
});

When('it is run on an order with an empty line, and fails', function () {
  this.sandbox.write('order.csv', 'rye, 2\n\nspelt, 3');
  assert.match(
    runScript(this.sandbox.project, ['mill.mjs', 'order.csv']).stderr,
    /^mill: Cannot read/,
  );
});

When('its own feedback command files the last error', function () {
  const { stdout } = runScript(this.sandbox.project, [
    'mill.mjs',
    'feedback',
    '--kind',
    'bug',
    '--from-last-error',
  ]);
  assert.equal(stdout, 'Filed: https://github.com/acme/mill/issues/1\n');
  assert.match(this.sandbox.ghCalls().at(-1).body, /mill order\.csv[^]*Cannot read/);
});

When('the last error is saved as a scenario, with the order as its fixture', async function () {
  const { project } = this.sandbox;
  const { scenario } = await fromLastError('mill', await readFixtures(['order.csv'], project), {
    project,
  });
  this.path = await saveScenario(scenario, project);
  // From here on, only the scenario holds the input that fails.
  this.sandbox.write('order.csv', 'rye, 2');
});

Then('verifying says {string}', async function (status) {
  const result = await verifyScenario(this.path, { project: this.sandbox.project });
  assert.equal(result.status, status, result.output);
});
