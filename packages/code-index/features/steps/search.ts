import assert from 'node:assert/strict';
import { After, Before, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';
import { Tree } from '../../src/tree.fixture';

setDefaultTimeout(60_000);

Before(function () {
  this.tree = new Tree();
});

After(function () {
  this.tree.remove();
});

Given('the file {string}:', function (path, content) {
  this.tree.write({ [path]: `${content}\n` });
});

When('I ask for {string}', async function (query) {
  this.context = await this.tree.ask({ query });
});

When('I focus on {string}', async function (focus) {
  this.context = await this.tree.ask({ focus });
});

Then('the first file is {string}', function (path) {
  assert.equal(this.context.files[0], path);
});

Then('{string} is shown at depth {int}', function (address, depth) {
  assert.equal(this.context.fragments.find(({ uko_node }) => uko_node === address)?.depth, depth);
});

Then('opening the index parses {int} file(s)', async function (count) {
  assert.equal((await this.tree.open()).statistics.parsed, count);
});
