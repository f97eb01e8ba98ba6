import assert from 'node:assert/strict';
import { After, Given, Then, When } from '@cucumber/cucumber';
import { hasPostgres, PostgresServer } from '../../../../tools/postgres/server';

const PASSWORD = ['open', 'sesame'].join('');

Given('a store that has learned that {string} fails', function (line) {
  assert.equal(
    this.sh(`hardwon run --plan first-day -- sh -c '${line}'`).status,
    127,
    this.last.stderr,
  );
});

const filesHolding = (world, text) => world.sh(`grep -rli '${text}' .hardwon "$HOME"`).stdout;

Given("hardwon's files hold {string}", function (text) {
  const files = filesHolding(this, text);
  for (const name of ['hardwon.db', 'errors.jsonl', 'scenarios', 'code-index'])
    assert.ok(files.includes(name), files);
});

Then("none of hardwon's files holds {string}", function (text) {
  assert.equal(filesHolding(this, text), '');
});

When("I follow the doctor's advice", function () {
  for (const { command } of JSON.parse(this.sh('hardwon doctor --json').stdout).hints)
    assert.equal(this.sh(command).status, 0, this.last.stderr);
});

Given("the team's store is an empty PostgreSQL database", function () {
  if (!hasPostgres()) return 'skipped';
  this.postgres = new PostgresServer();
  this.env.HARDWON_STORE = this.postgres.url('postgres', `hardwon:${PASSWORD}`);
  return undefined;
});

After(function () {
  this.postgres?.remove();
});

Then('each of these works, and keeps the password to itself:', function (lines) {
  for (const [line] of lines.raw()) {
    const { status, stdout, stderr } = this.sh(line);
    assert.equal(status, 0, `${line}: ${stdout}${stderr}`);
    assert.ok(!(stdout + stderr).includes(PASSWORD), line);
  }
  assert.equal(filesHolding(this, PASSWORD), '');
});
