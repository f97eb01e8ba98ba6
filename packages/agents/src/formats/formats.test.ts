import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chat, FORMATS, read, removeScratchFolders, RUNS } from '../logs.fixture';

afterAll(removeScratchFolders);

test.each([
  ['<returncode>3</returncode>\n<output>\nboom\n</output>', { exit_code: 3, output: 'boom\n' }],
  ['{"returncode": 3, "output": "boom"}', { exit_code: 3, output: 'boom' }],
  ['boom\n[The command completed with exit code 3.]', { exit_code: 3 }],
  ['<returncode>-1</returncode>\n<output>\n</output>', { outcome: 'unknown' }],
])("a shell tool's result %j", async (content, expected) => {
  const { actions } = await read([
    chat.call('c', 'bash', { command: 'x' }),
    chat.result('c', content),
  ]);

  expect(actions).toMatchObject([expected]);
});

test("an editor's `command` is no shell command", async () => {
  const { actions } = await read([chat.call('c', 'str_replace_editor', { command: 'view' })]);

  expect(actions).toMatchObject([{ command: undefined, input: { command: 'view' } }]);
});

test('a fenced command that was never run is no call', async () => {
  const { actions, plans } = await read([
    { role: 'assistant', content: 'Try:\n```bash\nmake\n```' },
    { role: 'user', content: 'Thanks.' },
  ]);

  expect([actions, plans[0].empty]).toEqual([[], true]);
});

test("SWE-agent's own tools are no shell commands", async () => {
  const { actions } = await read(
    FORMATS['swe-agent']('t', [['open a.py', 0, 'File a.py not found']]),
  );

  expect(actions).toMatchObject([
    { tool: 'open', input: { arguments: 'a.py' }, outcome: 'failed' },
  ]);
});

test('an early OpenHands history of pairs, with times in no zone', async () => {
  const action = {
    action: 'run',
    args: { command: 'make' },
    timestamp: '2024-05-01T10:00:00.123456',
  };
  const observation = { observation: 'run', content: 'No rule', extras: { exit_code: 2 } };
  const { actions } = await read({ history: [[action, observation]] });

  expect(actions).toMatchObject([{ exit_code: 2, at: '2024-05-01T10:00:00.123Z' }]);
});

test('the events of the OpenHands SDK', async () => {
  const [tool_call_id, action] = ['c', { command: 'make' }];
  const { plans, actions } = await read({
    history: [
      { kind: 'MessageEvent', source: 'user', llm_message: { content: [{ text: 'Build' }] } },
      { kind: 'ActionEvent', tool_name: 'terminal', tool_call_id, action },
      { kind: 'ObservationEvent', tool_call_id, observation: { content: 'No rule', exit_code: 2 } },
      { kind: 'ActionEvent', tool_name: 'terminal', tool_call_id, action },
      { kind: 'UserRejectObservation', tool_call_id, rejection_reason: 'Use just' },
    ],
  });

  expect(plans).toMatchObject([{ source: 'openhands', task: 'Build' }]);
  expect(actions).toMatchObject([
    { command: 'make', exit_code: 2, output: 'No rule' },
    { outcome: 'refused', output: 'Use just' },
  ]);
});

test.each([
  ['tool calls', chat.call('c', 'bash', { command: 'make' }), chat.result('c', 'shortened')],
  ['text', { role: 'assistant', content: 'Build.' }, { role: 'user', content: 'shortened' }],
  ['responses', { object: 'response' }, { type: 'function_call_output' }],
])('mini-swe-agent 2, with %s', async (_, call, result) => {
  const { actions } = await read([
    { role: 'user', content: 'Build' },
    { ...call, extra: { actions: [{ command: 'make' }] } },
    { ...result, extra: { raw_output: 'No rule', returncode: 2 } },
  ]);

  expect(actions).toMatchObject([{ command: 'make', exit_code: 2, output: 'No rule' }]);
});

test.each(Object.keys(FORMATS))(
  'a %s field of any other type spoils no file',
  async (format) => {
    const log = FORMATS[format]('Build', RUNS);
    const lines = typeof log === 'string' ? log.trim().split('\n') : [JSON.stringify(log)];
    const odd = fc.constantFrom(null, 1e300, -1, '', true, [], [null], {}, { toString: 1 });

    await fc.assert(
      fc.asyncProperty(fc.nat(90), odd, async (target, replacement) => {
        let visited = 0;
        const swap = (_, value) => (visited++ === target ? replacement : value);
        const damaged = lines.map((line) => JSON.stringify(JSON.parse(line, swap))).join('\n');
        const { problems } = await read(damaged);
        expect(problems.filter(({ kind }) => kind === 'bad_file')).toEqual([]);
      }),
      { seed: 3, numRuns: 150 },
    );
  },
  30_000,
);
