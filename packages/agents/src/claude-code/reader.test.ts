import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import {
  claude,
  jsonLines,
  read,
  readPaths,
  removeScratchFolders,
  save,
  scratchFolder,
} from '../logs.fixture';
import { protocol } from './protocol';
import { resultOf } from './tools';

afterAll(removeScratchFolders);

const { call, result, turn } = claude;
const readLog = (...steps) => read(jsonLines(steps));

test.each(['toolu_01', 'call_1'])('a hook and an import agree on the call %s', async (id) => {
  const { actions } = await readLog(call(id, 'make'), result(id, 'Exit code 2\nNo rule', true));
  const hooked = protocol.read({
    hook_event_name: 'PostToolUseFailure',
    session_id: 'session-a',
    tool_use_id: id,
    tool_name: 'Bash',
    tool_input: { command: 'make' },
    error: 'Exit code 2\nNo rule',
  }).action;

  expect(hooked).toMatchObject({ plan_id: 'session-a', exit_code: 2, output: 'No rule' });
  expect(actions).toEqual([{ ...hooked, cwd: '/srv/shop', at: expect.any(String) }]);
});

test.each([
  ["The user doesn't want to proceed with this tool use. the user said:\nuse pnpm", 'refused'],
  ['Permission to use Bash with command rm -r out has been denied.', 'refused'],
  ['<tool_use_error>Sibling tool call errored</tool_use_error>', 'refused'],
  ['Exit code 137\n[Request interrupted by user for tool use]', 'refused'],
  ['PreToolUse:Bash hook error: not on main', 'refused'],
  ['Permission denied (publickey).', 'failed'],
  ['Exit code 1\nUser denied by the server', undefined],
])('the error %j is %s', (content, outcome) => {
  expect(resultOf('Bash', {}, { content, is_error: true }).outcome).toBe(outcome);
});

test("a hook's response gives both streams, and no exit code while it runs on", () => {
  const content = { stdout: 'out', stderr: 'err' };

  expect(resultOf('Bash', {}, { content })).toMatchObject({ output: 'out\nerr', exit_code: 0 });
  expect(resultOf('Bash', {}, { content: { ...content, backgroundTaskId: 'b' } })).toMatchObject({
    outcome: 'unknown',
  });
});

test("parallel calls keep their order, and don't see each other's results", async () => {
  const { calls } = await readLog(
    ...[call('toolu_a', 'a'), call('toolu_b', 'b'), result('toolu_b', 'B'), result('toolu_a', 'A')],
    ...[call('toolu_c', 'c'), result('toolu_c', 'C')],
  );
  const seen = ({ messages }) => messages.map((message) => message.content ?? 'call');

  expect(calls.map(({ action }) => action.output)).toEqual(['A', 'B', 'C']);
  expect(calls.map(seen)).toEqual([[], ['call'], ['call', 'B', 'A']]);
});

test('a call waits for its result, also when a parallel one has had its own', async () => {
  const { calls, problems } = await readLog(
    turn('user', 'Go'),
    ...[call('toolu_a', 'a'), call('toolu_b', 'b'), result('toolu_b', 'B'), call('toolu_c', 'c')],
  );

  expect(calls).toMatchObject([
    { action: { command: 'b' }, messages: [{ content: 'Go' }, { tool_call: { id: 'toolu_a' } }] },
  ]);
  expect(problems).toMatchObject([2, 5].map((line) => ({ kind: 'unanswered', line })));
});

test('a line written twice is one call, and an id used again later is another', async () => {
  const later = { timestamp: '2026-03-02T09:05:00Z' };
  const { actions } = await readLog(
    ...[call('call_1', 'a'), call('call_1', 'a'), result('call_1', 'A')],
    ...[call('call_1', 'a', later), result('call_1', 'A', false, later)],
  );

  expect(new Set(actions.map(({ action_id }) => action_id)).size).toBe(2);
  expect(actions).toHaveLength(2);
});

test('a sub-agent shares the plan, but not the conversation', async () => {
  const side = { isSidechain: true, agentId: 'a7' };
  const { calls } = await readLog(
    ...[turn('user', 'Fix it'), turn('user', 'Look around', side)],
    ...[call('toolu_a', 'ls', side), result('toolu_a', 'src', false, side)],
  );

  expect(calls).toMatchObject([
    { thread: 'a7', action: { plan_id: 'session-a' }, messages: [{ content: 'Look around' }] },
  ]);
});

test('the task is what the user typed, and the root is where the session began', async () => {
  const { plans } = await readLog(
    turn('user', '<command-name>/clear</command-name>'),
    turn('user', 'Skill text', { isMeta: true }),
    turn('user', '<div> is misplaced', { cwd: '/srv/shop/web' }),
  );

  expect(plans).toMatchObject([{ task: '<div> is misplaced', root: '/srv/shop', empty: true }]);
});

const slash = (name, args) =>
  turn(
    'user',
    `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>\n<command-args>${args}</command-args>`,
  );

test('a slash command is the task, unless Claude Code answered it itself', async () => {
  const { plans, calls } = await readLog(
    slash('clear', ''),
    turn('user', '<local-command-stdout></local-command-stdout>'),
    slash('mend', 'basket total'),
    turn('user', 'Find the fault, and write a test.', { isMeta: true }),
    call('toolu_a', 'a'),
    result('toolu_a', 'A'),
  );

  expect(plans).toMatchObject([{ task: '/mend basket total' }]);
  expect(calls[0].messages.filter(({ automatic }) => !automatic)).toEqual([
    { role: 'user', content: '/clear' },
    { role: 'user', content: '/mend basket total' },
  ]);
});

describe('a result that only previews a file', () => {
  const LONG = `${'compiling\n'.repeat(9000)}error: no rule for target`;
  async function outputOf(named, log) {
    const preview = `<persisted-output>\nOutput too large (88KB). Full output saved to: ${named}\n\nPreview (first 2KB):\nstarting\n...\n</persisted-output>`;
    const steps = [call('toolu_a', 'make'), result('toolu_a', `Exit code 2\n${preview}`, true)];
    const [action] = (await readPaths(save(jsonLines(steps), log))).actions;
    expect(action.exit_code).toBe(2);
    return action.output;
  }

  test.each(['s.jsonl', 's/subagents/agent.jsonl'])("gains that file's end, in %s", async (log) => {
    const folder = scratchFolder();
    const saved = save(LONG, join(folder, 's/tool-results/b1.txt'));
    for (const named of [saved, '/Users/ann/.claude/projects/shop/s/tool-results/b1.txt'])
      expect(await outputOf(named, join(folder, log))).toMatch(/^starting\n.*no rule for target$/s);
  });

  test("never reads outside the history's folder, by a path or by a link", async () => {
    const [folder, outside] = [scratchFolder(), save(LONG)];
    symlinkSync(outside, join(folder, 'link'));
    for (const named of [outside, join(folder, 'link'), `${folder}/${relative(folder, outside)}`])
      expect(await outputOf(named, join(folder, 's.jsonl'))).not.toContain('no rule');
  });
});
