import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { After, Before, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';
import { openStore } from '../../src';
import { aDraft, exportText, services } from '../../src/conformance/history.fixture';

setDefaultTimeout(60_000);

const SHOPPING_LIST = 'oats\nlentils\n'.repeat(100);

Before(function () {
  this.folder = mkdtempSync(join(tmpdir(), 'hardwon-store-'));
});

After(function () {
  rmSync(this.folder, { recursive: true });
});

async function using(path, use) {
  const store = await openStore(path);
  return use(store).finally(() => store.close());
}

async function recordBoth(store) {
  await services(store).decisions.record(aDraft());
  await services(store).patterns.recordFailure({
    pattern: 'The port is taken',
    failure: 'EADDRINUSE',
  });
}

Given("a path in a folder that doesn't exist yet", function () {
  this.path = join(this.folder, 'deep', 'memory.db');
});

Given('a path that holds a shopping list', function () {
  this.path = join(this.folder, 'list.txt');
  writeFileSync(this.path, SHOPPING_LIST);
});

When('one program records a decision and a failure there', async function () {
  await using(this.path, recordBoth);
});

When(
  'one program records a decision and a failure there, in a transaction that then fails',
  async function () {
    const work = (store) =>
      store.transaction(() => recordBoth(store).then(() => Promise.reject(new Error('no'))));
    await assert.rejects(using(this.path, work), { message: 'no' });
  },
);

When('a program opens it as a store', async function () {
  this.error = await openStore(this.path).catch((error) => error);
});

When("its export is imported into a teammate's store, twice", async function () {
  const text = await using(this.path, exportText);
  this.path = join(this.folder, 'teammate.db');
  for (let time = 0; time < 2; time++) await using(this.path, (store) => store.import([text]));
});

Then(/^another program that opens it finds (both|neither)$/, async function (which) {
  const found = await using(this.path, async (store) => [
    ...(await services(store).decisions.list('plan')).map(({ chosen_option }) => chosen_option),
    ...(await services(store).patterns.list()).map(({ frequency }) => frequency),
  ]);
  assert.deepEqual(found, which === 'both' ? ['build', 1] : []);
});

Then('it is told {string}', function (cause) {
  assert.ok(this.error.message.includes(cause), this.error.message);
});

Then('the shopping list is as it was', function () {
  assert.equal(readFileSync(this.path, 'utf8'), SHOPPING_LIST);
});
