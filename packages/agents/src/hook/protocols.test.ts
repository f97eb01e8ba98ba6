/** What the recordings of real agents don't show. */
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { jsonLines, removeScratchFolders, save, scratchFolder } from '../logs.fixture';
import { findProtocol } from './find-protocol';

afterAll(removeScratchFolders);

const read = (agent, payload, env = {}) => findProtocol(agent, payload, env).read(payload);
const answer = (agent, payload, decision) =>
  findProtocol(agent, payload, {}).answer({ decision, text: 'Why' }, payload);

const BEFORE = {
  claude: { hook_event_name: 'PreToolUse' },
  codex: { hook_event_name: 'PreToolUse' },
  gemini: { hook_event_name: 'BeforeTool' },
  copilot: { toolName: 'bash' },
  opencode: { part: {} },
  cursor: { hook_event_name: 'preToolUse' },
};

test.each(['codex', 'gemini', 'opencode', 'cursor'])(
  '%s has no "ask", so it is denied and told to ask',
  (agent) => {
    const said = JSON.stringify(answer(agent, BEFORE[agent], 'ask'));

    expect(said).toMatch(/"deny".*Why.*ask the user/);
    expect(said).not.toContain('"ask"');
  },
);

test.each(['claude', 'copilot'])('%s asks the user', (agent) => {
  expect(JSON.stringify(answer(agent, BEFORE[agent], 'ask'))).toContain(
    '"permissionDecision":"ask"',
  );
});

test.each(Object.keys(BEFORE).filter((agent) => agent !== 'opencode'))(
  '%s is never granted a call',
  (agent) => {
    expect(JSON.stringify(answer(agent, BEFORE[agent], 'allow') ?? {})).not.toContain('allow');
  },
);

test.each(Object.keys(BEFORE))('%s refuses what is no event', (agent) => {
  expect(() => read(agent, {})).toThrow(/^The event's \w+ must be text/);
});

test('an unknown agent is refused, with the choices', () => {
  expect(() => read('clod', {})).toThrow('--agent must be one of claude, codex');
});

describe('Claude Code', () => {
  const after = (command, cwd, more) => ({
    hook_event_name: 'PostToolUse',
    session_id: 's',
    tool_name: 'Bash',
    tool_input: { command },
    cwd,
    ...more,
  });

  test.each([
    ['cd web && make', '/shop/web', '/shop'],
    ['cd "./apps/web/"; make', '/shop/apps/web', '/shop'],
    ['cd /shop/web && make', '/shop/web', '/shop/web'],
    ['make', '/shop/web', '/shop/web'],
  ])('%s, ending in %s, began in %s', (command, end, start) => {
    expect(read('claude', after(command, end)).action.cwd).toBe(start);
  });

  test("it is still itself when started from Copilot's shell", () => {
    const event = after('ls', '/', { transcript_path: '/log' });

    expect(read(undefined, event, { COPILOT_CLI: '1' }).source).toBe('claude-code');
  });
});

describe('Codex', () => {
  const event = {
    hook_event_name: 'PostToolUse',
    session_id: 's',
    tool_name: 'Bash',
    tool_input: { command: 'make' },
    tool_use_id: 'call_1',
    tool_response: 'No rule',
  };
  const ended = (id, exit_code) => ({
    payload: { type: 'item_completed', item: { type: 'CommandExecution', id, exit_code } },
  });

  test("the exit code is that of this call's line, however long the log", () => {
    const log = [
      { filler: 'x'.repeat(3_000_000) },
      ended('call_1', 2),
      ended('call_10', 0),
      { payload: { call_id: 'call_1' } },
    ];

    expect(
      read('codex', { ...event, transcript_path: save(jsonLines(log)) }).action.exit_code,
    ).toBe(2);
  });

  test.each([null, '/nowhere', '/'])('with the log at %s, it is unknown', (transcript_path) => {
    const { action } = read('codex', { ...event, transcript_path });

    expect([action.output, action.exit_code]).toEqual(['No rule', undefined]);
  });
});

describe('Gemini CLI', () => {
  const event = {
    hook_event_name: 'AfterTool',
    session_id: 's',
    cwd: '/shop',
    timestamp: '2026-03-02T09:00:00.000Z',
    tool_name: 'run_shell_command',
    tool_input: { command: 'make', dir_path: 'web' },
  };

  test.each([
    ['Output: (empty)\nProcess Group PGID: 7', { output: '', exit_code: 0, cwd: '/shop/web' }],
    [
      'Output: Exit Code: 3\nfine\nProcess Group PGID: 7',
      { output: 'Exit Code: 3\nfine', exit_code: 0 },
    ],
    [
      'Command: make\nDirectory: (root)\nOutput: No\nError: (none)\nExit Code: 2\nSignal: (none)\nBackground PIDs: (none)\nProcess Group PGID: 7',
      { output: 'No', exit_code: 2 },
    ],
    ['Output: half\nSignal: 9\nProcess Group PGID: 7', { outcome: 'unknown' }],
    ['Command is running in background. PID: 7.', { outcome: 'unknown' }],
    ['Command was cancelled by user before it could complete.', { outcome: 'refused' }],
  ])('%j', (llmContent, result) => {
    expect(read('gemini', { ...event, tool_response: { llmContent } }).action).toMatchObject(
      result,
    );
  });

  test('parallel calls get their own ids from the log, and with no log from their time', () => {
    const call = (id, command) => ({
      id,
      name: event.tool_name,
      args: { command, dir_path: 'web' },
    });
    const transcript_path = save(
      jsonLines([{ toolCalls: [call('one', 'ls'), call('two', 'make')] }]),
      join(scratchFolder(), 'log.jsonl'),
    );
    const id = (more) => read('gemini', { ...event, ...more }).action.action_id;

    expect(id({ transcript_path })).toBe('s:two');
    expect(id({})).toBe(id({}));
    expect(id({})).not.toBe(id({ timestamp: '2026-03-02T09:00:01.000Z' }));
  });

  test('the first call after a compression, and no later one, starts afresh', () => {
    const waiting = { toolCalls: [{ id: 'a', name: event.tool_name, args: event.tool_input }] };
    const [answered, summary] = [
      { resultDisplay: '' },
      { content: [{ text: '<state_snapshot>' }] },
    ];
    const isFresh = (...lines) =>
      read('gemini', {
        ...event,
        hook_event_name: 'BeforeTool',
        transcript_path: save(jsonLines(lines)),
      }).fresh;

    expect([
      isFresh(waiting),
      isFresh(answered, summary, waiting),
      isFresh(summary, answered, waiting),
    ]).toEqual([false, true, false]);
  });
});

describe('Copilot CLI', () => {
  const event = { sessionId: 's', timestamp: 1, toolName: 'bash', toolArgs: '{"command":"make"}' };

  test.each([
    [
      '<exited with exit code 1>\n<shellId: 1 completed with exit code 0>',
      { command: 'make', exit_code: 0 },
    ],
    ['<shellId: 1 is still running>', { outcome: 'unknown' }],
  ])('%j', (textResultForLlm, result) => {
    expect(read('copilot', { ...event, toolResult: { textResultForLlm } }).action).toMatchObject(
      result,
    );
  });

  test('compaction starts afresh, and its brief must wait for the next event', () => {
    const compacting = { sessionId: 's', trigger: 'auto' };

    expect(read('copilot', compacting)).toMatchObject({ type: 'task', fresh: true });
    expect(answer('copilot', compacting, 'allow')).toBeUndefined();
  });
});

describe('Cursor', () => {
  const call = {
    conversation_id: 'c',
    tool_use_id: 'u',
    tool_name: 'Shell',
    tool_input: { command: 'make', working_directory: '/shop/web' },
    cwd: '/shop',
  };

  test.each([
    [
      { hook_event_name: 'postToolUse', tool_output: '{"exitCode":2,"stdout":"a","stderr":"b"}' },
      { output: 'a\nb', exit_code: 2 },
    ],
    [
      { hook_event_name: 'postToolUseFailure', error_message: 'No', failure_type: 'error' },
      { output: 'No', outcome: 'failed' },
    ],
    [
      { hook_event_name: 'postToolUseFailure', failure_type: 'permission_denied' },
      { outcome: 'refused' },
    ],
  ])("%j is one call, through its own settings or Claude Code's", (fields, result) => {
    const own = read('cursor', { ...call, ...fields });

    expect(own.action).toMatchObject({
      action_id: 'c:u',
      command: 'make',
      cwd: '/shop/web',
      ...result,
    });
    expect(read(undefined, { ...call, ...fields })).toEqual(own);
  });

  test('a call that we stopped is no action', () => {
    const error_message = 'Blocked: hardwon stopped this call, because it breaks a rule';

    expect(
      read('cursor', { ...call, hook_event_name: 'postToolUseFailure', error_message }),
    ).toBeUndefined();
  });
});
