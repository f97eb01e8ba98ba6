import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Given, Then } from '@cucumber/cucumber';

Given('my own settings lie apart from my home folder', function () {
  this.env.XDG_CONFIG_HOME = join(this.scratch, 'config');
});

/** Each row is `run LINE` or `write PATH TEXT`, the decision, and a part of its reason. */
Then('the hook answers these calls in turn:', function (table) {
  for (const [call, decision, reason] of table.raw()) {
    const [verb, path, ...words] = call.split(' ');
    const tool =
      verb === 'run'
        ? { tool_name: 'Bash', tool_input: { command: call.slice(4) } }
        : {
            tool_name: 'Write',
            tool_input: { file_path: join(this.project, path), content: words.join(' ') },
          };
    const event = { session_id: 'a', cwd: this.project, tool_use_id: randomUUID(), ...tool };
    const send = (fields) =>
      this.sh('hardwon hook', { input: JSON.stringify({ ...event, ...fields }) }).stdout;

    const answer = JSON.parse(send({ hook_event_name: 'PreToolUse' }) || '{}').hookSpecificOutput;
    assert.deepEqual([call, answer?.permissionDecision ?? ''], [call, decision]);
    if (decision) assert.ok(answer.permissionDecisionReason.includes(reason), this.last.stdout);
    else send({ hook_event_name: 'PostToolUse', tool_response: { stdout: 'Done' } });
  }
  this.lock?.close();
});
