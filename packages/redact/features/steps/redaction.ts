import assert from 'node:assert/strict';
import { Then, When } from '@cucumber/cucumber';
import { redact, REDACTED } from '../../src';
import { generator, TOKENS } from '../../src/samples.fixture';

const random = generator(3);

When(
  /^I redact `(.+)` with a fresh (secret|GitHub token) in place of SECRET$/,
  async function (text, sort) {
    this.text = text.replaceAll('<green>', '\x1b[32m').replaceAll('<reset>', '\x1b[0m');
    const secret = sort === 'secret' ? random(28) : TOKENS.github(random);
    this.redacted = await redact(this.text.replace('SECRET', secret));
  },
);

When(/^I redact `([^`]+)`$/, async function (text) {
  this.text = text;
  this.redacted = await redact(text);
});

Then('only the secret is gone', function () {
  assert.equal(this.redacted, this.text.replace('SECRET', REDACTED));
});

Then('nothing has changed', function () {
  assert.equal(this.redacted, this.text);
});
