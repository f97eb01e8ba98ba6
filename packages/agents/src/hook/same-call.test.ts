/** Where a hook and an import name a call differently, the import lists the hook's id. */
import { afterAll, expect, test } from '@jest/globals';
import { codex, jsonLines, read, removeScratchFolders } from '../logs.fixture';
import { findProtocol } from './find-protocol';

afterAll(removeScratchFolders);

test("Copilot's twin calls each get one hook's id, whichever ends first", async () => {
  const toolArgs = { command: 'make' };
  const event = (timestamp) => ({
    sessionId: 's',
    timestamp,
    toolName: 'bash',
    toolArgs,
    toolResult: {},
  });
  const line = (type, data) => ({ type, data });
  const start = (toolCallId) =>
    line('tool.execution_start', { toolCallId, toolName: 'bash', arguments: toolArgs });
  const end = (toolCallId, at) => [
    line('hook.start', { hookType: 'postToolUse', input: event(at) }),
    line('tool.execution_complete', { toolCallId }),
  ];
  const { calls } = await read(
    jsonLines([
      line('session.start', { sessionId: 's' }),
      start('a'),
      start('b'),
      ...end('b', 1),
      ...end('a', 2),
    ]),
  );
  const hookId = (at) => findProtocol('copilot', {}, {}).read(event(at)).action.action_id;

  expect(calls.map(({ hook_ids }) => hook_ids)).toEqual([[hookId(2)], [hookId(1)]]);
  expect(hookId(1)).not.toBe(hookId(2));
});

test("Codex's last poll stands for the call that began the command", async () => {
  const { calls } = await read(
    jsonLines([
      codex.header(),
      ...[
        codex.call('a', 'exec_command', { cmd: 'make' }),
        codex.output('a', 'Process running with session ID 7\nOutput:\n'),
      ],
      ...[
        codex.call('b', 'write_stdin', { session_id: 7 }),
        codex.output('b', 'Process running with session ID 7\nOutput:\n'),
      ],
      ...[
        codex.call('c', 'write_stdin', { session_id: 7 }),
        codex.output('c', 'Process exited with code 2\nOutput:\n'),
      ],
    ]),
  );

  expect(calls.map(({ hook_ids }) => hook_ids)).toEqual([undefined, undefined, ['rollout-a:a']]);
});

test('a call that we stopped is no action, and the next one has it in its conversation', async () => {
  const refusal = 'Command blocked by PreToolUse hook: hardwon stopped this command once';
  const { calls } = await read(
    jsonLines([
      codex.header(),
      ...[codex.call('a', 'exec_command', { cmd: 'yarn' }), codex.output('a', refusal)],
      ...[
        codex.call('b', 'exec_command', { cmd: 'cat notes' }),
        codex.output('b', `Process exited with code 0\nOutput:\n${refusal}`),
      ],
    ]),
  );

  expect(calls.map(({ action }) => action.command)).toEqual(['cat notes']);
  expect(calls[0].messages).toMatchObject([{ tool_call: { id: 'a' } }, { content: refusal }]);
});
