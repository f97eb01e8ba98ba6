import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import {
  codex,
  FORMATS,
  jsonLines,
  read,
  readPaths,
  removeScratchFolders,
  RUNS,
  save,
  scratchFolder,
} from '../logs.fixture';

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

const thread = (subagent) =>
  jsonLines([
    line('session_meta', { id: 'child', session_id: 'parent', source: { subagent } }),
    line('response_item', { type: 'message', role: 'user', content: [{ text: 'Look at this' }] }),
    call('c', 'shell', { command: ['ls'] }),
    output('c', 'a.ts'),
  ]);

test('a thread that reviews approvals is no plan, and no problem', async () => {
  expect(await read(thread({ other: 'guardian' }))).toMatchObject({
    plans: [],
    calls: [],
    problems: [],
  });
});

test("a sub-agent works in its parent's plan, on a prompt that no person typed", async () => {
  expect((await read(thread('review'))).calls).toMatchObject([
    { thread: 'child', action: { plan_id: 'parent' }, messages: [{ automatic: true }] },
  ]);
});

test('a compressed rollout reads as the plain one does, and a cut one is named', async () => {
  const plain = Buffer.from(FORMATS.codex('Build it', RUNS));
  // A zstd frame with a window of 1 MB, and one block that is stored as it is.
  const block = Buffer.alloc(3);
  block.writeUIntLE((plain.length << 3) | 1, 0, 3);
  const packed = Buffer.concat([Buffer.from('28b52ffd0050', 'hex'), block, plain]);
  const readPacked = (bytes) => readPaths(save(bytes, join(scratchFolder(), 'a.jsonl.zst')));

  expect((await readPacked(packed)).actions).toEqual((await read(plain)).actions);
  expect((await readPacked(packed.subarray(0, -9))).problems).toMatchObject([{ kind: 'bad_file' }]);
});

test('the output of `codex exec --json` is read, with each command as the model wrote it', async () => {
  const done = (id, item) => ({ type: 'item.completed', item: { id, ...item } });
  const ran = (id, command, exit_code, status) =>
    done(id, { type: 'command_execution', command, aggregated_output: 'out', exit_code, status });
  const { plans, actions } = await read(
    jsonLines([
      { type: 'thread.started', thread_id: 't' },
      { type: 'item.started', item: { id: 'item_0', type: 'command_execution' } },
      ran('item_0', `/bin/zsh -lc 'grep '"'a b'"' "$F"'`, 2, 'failed'),
      ran('item_1', 'bash -lc ls', 0, 'completed'),
      ran('item_2', 'bash -lc "rm -r \\"x y\\""', -1, 'declined'),
      done('item_3', { type: 'file_change', changes: [{ path: 'a.ts', kind: 'add' }] }),
      done('item_4', { type: 'mcp_tool_call', server: 's', tool: 't', status: 'failed' }),
    ]),
  );

  expect(plans).toMatchObject([{ plan_id: 't', source: 'codex' }]);
  expect(actions).toMatchObject([
    { command: `grep 'a b' "$F"`, exit_code: 2, output: 'out' },
    { command: 'ls', exit_code: 0 },
    { command: 'rm -r "x y"', outcome: 'refused' },
    { tool: 'apply_patch', input: expect.stringContaining('Add File: a.ts') },
    { tool: 'mcp__s__t', outcome: 'failed' },
  ]);
  expect(new Set(actions.map(({ action_id }) => action_id)).size).toBe(5);
});
