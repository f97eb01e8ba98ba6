import { afterAll, expect, test } from '@jest/globals';
import { codex, jsonLines, read, removeScratchFolders } from '../logs.fixture';

afterAll(removeScratchFolders);

const { call, header, line, output } = codex;
const actionsOf = async (...steps) => (await read(jsonLines([header(), ...steps]))).actions;
const script = (input) =>
  line('response_item', { type: 'custom_tool_call', call_id: 'c', name: 'exec', input });

test.each([
  ['Exit code: 2\nWall time: 0.1 seconds\nOutput:\nNo rule', { exit_code: 2, output: 'No rule' }],
  ['Chunk ID: 1f\nProcess exited with code 0\nOutput:\nExit code: 9', { exit_code: 0 }],
  ['exec command rejected by user', { outcome: 'refused' }],
  ['Wall time: 3.1 seconds\naborted by user', { outcome: 'refused' }],
  ['failed in sandbox: read-only file system', { outcome: 'failed' }],
])('the output %j', async (text, expected) => {
  const actions = await actionsOf(
    call('c', 'shell_command', { command: 'make' }),
    output('c', text),
  );

  expect(actions).toMatchObject([{ command: 'make', cwd: '/srv/shop', ...expected }]);
});

test('arguments are quoted into a command line', async () => {
  const command = ['grep', "it's here", 'a.txt'];
  const [action] = await actionsOf(call('c', 'shell', { command }), output('c', ''));

  expect(action.command).toBe(String.raw`grep 'it'\''s here' a.txt`);
});

test('the poll that sees a command end has its command and all of its output', async () => {
  const actions = await actionsOf(
    call('a', 'exec_command', { cmd: 'make' }),
    output('a', 'Process running with session ID 7\nOutput:\ncc main.c\n'),
    call('b', 'write_stdin', { session_id: 7 }),
    output('b', 'Process exited with code 2\nOutput:\nNo rule'),
  );

  expect(actions).toMatchObject([
    { command: 'make', outcome: 'unknown' },
    { command: 'make', exit_code: 2, output: 'cc main.c\nNo rule' },
  ]);
});

test.each([
  ['text(await tools.exec_command({cmd:"echo \\"a\\"", tty: false}))', 'echo "a"'],
  ['await tools.exec_command({cmd:"cat " + name})', undefined],
  ['await tools.exec_command({cmd:"a"}); await tools.exec_command({cmd:"b"})', undefined],
])('the script %s runs %s', async (input, command) => {
  const [action] = await actionsOf(script(input), output('c', 'Script completed\nOutput:\n'));

  expect(action.command).toBe(command);
});

test('a script fails when a tool that it called does', async () => {
  const actions = await actionsOf(
    script('await tools.mcp__ci__build({})'),
    line('event_msg', {
      type: 'mcp_tool_call_end',
      call_id: 'x',
      result: { Ok: { isError: true } },
    }),
    output('c', [{ text: 'Script completed\nOutput:\n' }, { text: 'no target' }]),
  );

  expect(actions).toMatchObject([{ outcome: 'failed', output: 'no target' }]);
});

test('a rollout from before lines had an envelope', async () => {
  const steps = [call('c', 'shell', { command: ['ls'] }), output('c', 'src')];
  const first = { id: 'old', timestamp: '2025-06-01T10:00:00Z', instructions: null };
  const { actions } = await read(jsonLines([first, ...steps.map(({ payload }) => payload)]));

  expect(actions).toMatchObject([{ plan_id: 'old', command: 'ls', output: 'src' }]);
});
