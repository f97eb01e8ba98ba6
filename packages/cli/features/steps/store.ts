import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { runSqlite } from '../../../store/src/sqlite/driver.fixture';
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

const filesHolding = (world, text) =>
  world.sh(`grep -rli '${text}' .hardwon .git/hardwon "$HOME"`).stdout;

Given("hardwon's files hold {string}", function (text) {
  const files = filesHolding(this, text);
  for (const name of ['hardwon.db', 'errors.jsonl', 'scenarios', 'code-index'])
    assert.ok(files.includes(name), files);
});

Then("none of hardwon's files holds {string}", function (text) {
  assert.equal(filesHolding(this, text), '');
});

Given('{string} is a copy of the store that has lost its snapshots', function (copy) {
  this.sh(`cp .git/hardwon/hardwon.db ${copy}`);
  runSqlite(join(this.project, copy), "update decisions set hot_context_ref = 'lost'");
});

When(/^I follow the advice of `(.+)`$/, function (line) {
  for (const { command } of JSON.parse(this.sh(`${line} --json`).stdout).hints)
    assert.equal(this.sh(command).status, 0, this.last.stderr);
});

Given("the team's store is an empty PostgreSQL database", async function () {
  if (!hasPostgres()) return 'skipped';
  this.postgres = new PostgresServer({ shared: true });
  this.env.HARDWON_STORE = await this.postgres.createDatabase(`hardwon:${PASSWORD}`);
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

Then('a hook there learns that {string} is missing', function (command) {
  const input = JSON.stringify({
    session_id: 'evening',
    hook_event_name: 'PostToolUseFailure',
    tool_name: 'Bash',
    tool_use_id: 'toolu_1',
    tool_input: { command },
    error: `Exit code 127\nbash: ${command}: command not found`,
  });
  // On a busy machine a hook gives up rather than keep its agent waiting, and logs that for doctor.
  const hook =
    'rm -f .git/hardwon/hook-faults.log; hardwon hook; test ! -e .git/hardwon/hook-faults.log';
  for (let tries = 5; tries > 0 && this.sh(hook, { input }).status !== 0; tries--);
  assert.ok(!(this.last.stdout + this.last.stderr).includes(PASSWORD));
  assert.equal(this.sh(`hardwon check ${command}`).status, 1, this.last.stdout);
});

Then('the MCP server warns of {string} from there', async function (command) {
  const clientInfo = { name: 'test', version: '1' };
  const input = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'check_command', arguments: { command } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const server = spawn('sh', ['-c', 'hardwon mcp 2>&1'], { cwd: this.project, env: this.env });
  server.stdin.write(input.join(''));
  let output = '';
  for await (const chunk of server.stdout) {
    output += chunk;
    if (output.includes('"id":2')) server.stdin.end();
  }
  assert.match(output, /PREVENTIVE GUIDANCE/);
  assert.ok(!output.includes(PASSWORD));
});
