import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given, Then, When } from '@cucumber/cucumber';
import { holdSqlite } from '../../../store/src/sqlite/driver.fixture';

function send(world, session_id, hook_event_name, fields = {}) {
  const event = { session_id, hook_event_name, cwd: world.project, ...fields };
  world.sh('hardwon hook', { input: JSON.stringify(event) });
}

function bash(command) {
  return {
    tool_name: 'Bash',
    tool_input: { command },
    tool_use_id: `toolu_${randomUUID().replaceAll('-', '')}`,
  };
}

function finish(world, session, command, error) {
  const call = bash(command);
  (world.calls ??= []).push({ session, call, error });
  if (error) send(world, session, 'PostToolUseFailure', { ...call, error });
  else
    send(world, session, 'PostToolUse', { ...call, tool_response: { stdout: 'Done', stderr: '' } });
}

const missing = (command) => `Exit code 127\nbash: ${command.split(' ')[0]}: command not found`;

When('the session {string} starts', function (session) {
  send(this, session, 'SessionStart', { source: 'startup' });
});

When('the session {string} is prompted {string}', function (session, prompt) {
  send(this, session, 'UserPromptSubmit', { prompt });
});

When('the session {string} is about to run {string}', function (session, command) {
  send(this, session, 'PreToolUse', bash(command));
});

When('the session {string} finds that {string} is missing', function (session, command) {
  finish(this, session, command, missing(command));
});

Given(
  '{int} session(s) found that {string} is missing and {string} works',
  function (count, bad, good) {
    for (let index = 0; index < count; index += 1) {
      finish(this, `s${index}`, bad, missing(bad));
      finish(this, `s${index}`, good);
    }
  },
);

Given('{int} sessions saw {string} go red and then green', function (count, command) {
  for (let index = 0; index < count; index += 1) {
    finish(
      this,
      `s${index}`,
      command,
      'Exit code 1\nFAIL sum.test.js\nTests: 1 failed, 3 passed, 4 total',
    );
    finish(this, `s${index}`, command);
  }
});

function writeTranscript(world, calls) {
  const lines = calls.flatMap(({ session, call, error }) => {
    const line = (type, block) => ({
      type,
      uuid: randomUUID(),
      sessionId: session,
      cwd: world.project,
      timestamp: new Date().toISOString(),
      message: { role: type, content: [block] },
    });
    const { tool_use_id, tool_name: name, tool_input: input } = call;
    return [
      line('assistant', { type: 'tool_use', id: tool_use_id, name, input }),
      line('user', {
        type: 'tool_result',
        tool_use_id,
        content: error ?? 'Done',
        is_error: Boolean(error),
      }),
    ];
  });
  world.write('session.jsonl', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

When('the transcript of those calls and 1 more is imported', function () {
  writeTranscript(this, [...this.calls, { session: 's0', call: bash('ls') }]);
  this.sh('hardwon learn session.jsonl --json');
});

Given('a transcript in which {string} is missing and {string} works', function (bad, good) {
  const calls = [{ call: bash(bad), error: missing(bad) }, { call: bash(good) }];
  writeTranscript(
    this,
    calls.map((call) => ({ session: 's0', ...call })),
  );
});

Given('a corrupt store', function () {
  this.write('.git/hardwon/hardwon.db', 'not a database '.repeat(100));
});

Given('a store that another process locked', function () {
  this.sh('hardwon run -- true');
  this.lock = holdSqlite(join(this.project, '.git/hardwon/hardwon.db'), 'begin immediate');
});

Given("a store that can't be reached", function () {
  this.env.HARDWON_STORE = `postgres:///hardwon?host=${join(this.scratch, 'no-server')}`;
});

Given("settings that aren't JSON", function () {
  this.write('.hardwon/config.json', '{ "deny": ');
});

Given('hardwon is disabled', function () {
  this.env.HARDWON_DISABLE = '1';
});

function output(world) {
  assert.deepEqual([world.last.status, world.last.stderr], [0, '']);
  assert.deepEqual(readdirSync(world.env.HOME), []);
  return world.last.stdout && JSON.parse(world.last.stdout).hookSpecificOutput;
}

Then('the hook is silent', function () {
  this.lock?.close();
  assert.equal(output(this), '');
});

Then('the agent is told {string}', function (text) {
  assert.deepEqual(Object.keys(output(this)), ['hookEventName', 'additionalContext']);
  assert.match(output(this).additionalContext, new RegExp(text));
});

Then('the call is denied with {string}', function (text) {
  assert.equal(output(this).permissionDecision, 'deny');
  assert.match(output(this).permissionDecisionReason, new RegExp(text));
});

Then('the last decision of {string} saw {string} and {string}', function (plan, task, result) {
  const ids = this.sh(`hardwon tree ${plan} --json`).stdout.match(/(?<="decision_id":")\w+/g);
  const { messages } = this.data(`hardwon explain ${ids.sort().at(-1)} --json`).context_data;
  assert.equal(messages[0].content, task);
  assert.match(messages.at(-1).content, new RegExp(result));
});

When('{int} hooks report a call at once', async function (count) {
  const hooks = Array.from({ length: count }, (_, index) => {
    const result =
      index % 4 === 0
        ? { hook_event_name: 'PostToolUseFailure', error: missing('yarnn') }
        : { hook_event_name: 'PostToolUse', tool_response: { stdout: 'Done' } };
    const event = { session_id: 'crowd', cwd: this.project, ...bash(`yarnn ${index}`), ...result };
    const hook = spawn('hardwon', ['hook'], {
      env: this.env,
      stdio: ['pipe', 'ignore', 'inherit'],
    });
    hook.stdin.end(JSON.stringify(event));
    return once(hook, 'close');
  });
  await Promise.all(hooks);
});

Then('the plan {string} has {int} action(s)', function (plan, count) {
  const { plans } = this.data('hardwon plans --json');
  assert.equal(plans.find(({ plan_id }) => plan_id === plan)?.actions, count, this.last.stdout);
});

Then('the bundles {string} hold neither zod nor kysely', function (names) {
  for (const name of names.split(' ')) {
    const code = readFileSync(join(import.meta.dirname, `../../dist/${name}.js`), 'utf8');
    assert.deepEqual(code.match(/ZodError|SelectQueryNode/g), null, name);
  }
});

Then('these events of one session get these answers:', function (table) {
  const answers = table.hashes().map(({ event, agent_id, source }) => {
    send(this, 'new', event, { ...bash('yarn install'), agent_id, source });
    const said = output(this);
    return said === '' ? 'nothing' : said.permissionDecision ? 'denial' : 'advice';
  });
  assert.deepEqual(
    answers,
    table.hashes().map(({ answer }) => answer),
  );
});

When('Gemini CLI sends {string} for {string}', function (hook_event_name, command) {
  const call = {
    tool_name: 'run_shell_command',
    tool_input: { command },
    tool_response: { llmContent: 'Output: Done' },
  };
  const event = { hook_event_name, session_id: 'new', cwd: this.project, ...call };
  this.sh('hardwon hook --agent gemini', { input: JSON.stringify(event) });
});

When('OpenCode is about to run {string}', function (command) {
  const input = `const { Hardwon } = await import('./plugin.mjs');
    const hooks = await Hardwon({ directory: process.cwd() });
    await hooks['tool.execute.before']({ sessionID: 's', callID: 'c', tool: 'bash' }, { args: { command: '${command}' } });`;
  this.sh('cp .opencode/plugins/hardwon.js plugin.mjs && node --input-type=module', { input });
});
