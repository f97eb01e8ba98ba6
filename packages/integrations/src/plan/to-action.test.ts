import { expect, test } from '@jest/globals';
import { toAction } from './to-action';

const search = { tool: 'search', input: { query: 'x' } };

test.each([
  [{ error: new Error('No index') }, 'failed', 'No index'],
  [{ error: 'No index' }, 'failed', 'No index'],
  [{ error: undefined }, 'failed', ''],
  [
    { output: { isError: true, content: [{ type: 'text', text: 'No index' }] } },
    'failed',
    'No index',
  ],
  [{ output: { error: { message: 'No index' } } }, 'failed', 'No index'],
  [{ output: '{"success":false,"message":"No index"}' }, 'failed', 'No index'],
  [{ output: { ok: false } }, 'failed', '{"ok":false}'],
  [{ output: { ok: true, error: 0.03 } }, 'ok', '{"ok":true,"error":0.03}'],
  [{ output: { mean: 4, error: 0.03 } }, 'ok', '{"mean":4,"error":0.03}'],
  [{ output: { error: null, status: 200 } }, 'ok', '{"error":null,"status":200}'],
  [{ output: '[draft] Error handling' }, 'ok', '[draft] Error handling'],
  [{ aborted: true }, 'refused', undefined],
])('%j is %s', (ending, outcome, output) => {
  const action = toAction(search, ending);
  expect([action.outcome, action.output, action.exit_code]).toEqual([outcome, output, undefined]);
});

test.each([
  ['bash', { command: 'make' }, 'make'],
  ['run_terminal_cmd', { cmd: 'make' }, 'make'],
  ['shell', { commands: ['cd app', 'make'] }, 'cd app\nmake'],
  ['shell', 'make', 'make'],
  ['shell', { command: ' ' }, undefined],
  ['text_editor', { command: 'view' }, undefined],
])('%s with %j runs the command %j', (tool, input, command) => {
  expect(toAction({ tool, input }, { output: '' }).command).toBe(command);
});

test("a command's exit code and streams are left for the loop to judge", () => {
  const output = { exitCode: 2, stdout: 'a', stderr: Buffer.from('b') };
  expect(toAction({ tool: 'bash', input: { command: 'make' } }, { output })).toMatchObject({
    exit_code: 2,
    output: 'a\nb',
    outcome: undefined,
  });
});
