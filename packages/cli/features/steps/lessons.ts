import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given } from '@cucumber/cucumber';

function writeSession(world, sessionId, cwd) {
  const { failing, error, working } = world.lesson;
  const turn = (type, content) => ({ type, sessionId, cwd, message: { role: type, content } });
  const call = (id, command, content, is_error) => [
    turn('assistant', [{ type: 'tool_use', id, name: 'Bash', input: { command } }]),
    turn('user', [{ type: 'tool_result', tool_use_id: id, content, is_error }]),
  ];
  const lines = [
    turn('user', 'Fix the basket'),
    ...call('call_1', failing, error, true),
    ...call('call_2', working, '4 passed', false),
  ];
  const folder = join(world.env.CLAUDE_CONFIG_DIR, 'projects', cwd.replace(/\W/g, '-'));
  mkdirSync(folder, { recursive: true });
  const log = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  writeFileSync(join(folder, `${sessionId}.jsonl`), log);
}

Given(
  'a program that agents keep calling, {string}, is missing, and {string} works',
  function (missing, working) {
    const error = `Exit code 127\nsh: ${missing}: command not found`;
    this.lesson = { failing: `${missing} tests`, error, working: `${working} tests` };
  },
);

Given(
  '{int} past sessions in this project ran into it, and {int} in another',
  function (ours, others) {
    for (let n = 0; n < ours + others; n++)
      writeSession(this, `session-${n}`, n < ours ? this.project : `${this.project}-admin`);
  },
);

Given('the lesson about it was learned, and ID is the start of its id', function () {
  for (const name of ['a', 'b', 'c']) writeSession(this, name, this.project);
  this.env.ID = this.data('hardwon learn --json').lessons[0].pattern.id.slice(0, 4);
});

Given(/^a past session in which `(.+)` failed until it was `(.+)`$/, function (failing, working) {
  this.lesson = { failing, error: 'Exit code 2\nError: the output folder is in use', working };
  writeSession(this, 'once', this.project);
});
