import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Given, Then, When } from '@cucumber/cucumber';
import { fileFeedback, prepareFeedback } from '../../src';
import { newSecret } from '../../src/sandbox.fixture';

When('{string} feedback is prepared from text with a secret in it', async function (kind) {
  this.secret = newSecret();
  const text = `The guide says to log in with ${this.secret}, which fails`;
  this.report = await prepareFeedback({ ...this.tool, kind, text, project: this.sandbox.project });
});

When(
  '{string} feedback is prepared from the last error of {string}',
  async function (kind, tool_name) {
    this.bundle = (
      await prepareFeedback({ ...this.tool, kind, tool_name, from_last_error: true })
    ).bundle;
  },
);

Then('the report is of the kind {string}, has a bundle, and has lost the secret', function (kind) {
  assert.equal(this.report.kind, kind);
  assert.equal(
    this.report.title,
    `[${kind}] The guide says to log in with [REDACTED], which fails`,
  );
  assert.equal(this.report.bundle.tool_name, 'mill');
  assert.ok(!JSON.stringify(this.report).includes(this.secret));
});

Then(
  'preparing {string} feedback is refused with the suggestion {string}',
  async function (kind, suggestion) {
    await assert.rejects(prepareFeedback({ ...this.tool, kind, text: newSecret() }), {
      code: 'validation',
      suggestion,
    });
  },
);

Given(/^gh (?:works|fails on the (\w+))$/, function (fault) {
  process.env.GH_FAULT = fault ?? '';
});

Given('gh is not installed', function () {
  process.env.PATH = this.sandbox.project;
});

When('the report is filed', async function () {
  this.filing = await fileFeedback(this.report, { repo: 'acme/mill' });
});

Then('the outcome is {string}, and gh has created {int} issues', function (outcome, issues) {
  const { url, path } = this.filing;
  const created = this.sandbox.ghCalls().filter((call) => call.url);
  assert.deepEqual([this.filing.outcome, created.length], [outcome, issues]);

  if (outcome === 'local_file') assert.ok(readFileSync(path, 'utf8').endsWith(this.report.body));
  else if (outcome === 'prefilled_url')
    assert.equal(new URL(url).searchParams.get('body'), this.report.body);
  else assert.deepEqual([created[0].url, created[0].body], [url, this.report.body]);
});
