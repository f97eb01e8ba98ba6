import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readTranscripts } from './read-transcripts';

const folders = [];

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'hardwon-transcripts-')));
  return folders.at(-1);
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function save(content, path = join(scratchFolder(), 'log')) {
  mkdirSync(dirname(path), { recursive: true });
  const raw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(path, raw ? content : JSON.stringify(content, null, 2));
  return path;
}

export const jsonLines = (steps) => steps.map((step) => `${JSON.stringify(step)}\n`).join('');

export async function readPaths(...paths) {
  const events = [];
  for await (const event of readTranscripts(paths)) events.push(event);
  const of = (type) => events.filter((event) => event.type === type);
  const calls = of('action');
  const actions = calls.map(({ action }) => action);
  return { plans: of('plan'), problems: of('problem'), calls, actions };
}

export const read = (content) => readPaths(save(content));

const AT = '2026-03-02T09:00:00.000Z';

export const claude = {
  turn: (type, content, more = {}) => ({
    type,
    sessionId: 'session-a',
    cwd: '/srv/shop',
    timestamp: AT,
    message: { role: type, content },
    ...more,
  }),
  call: (id, command, more) =>
    claude.turn('assistant', [{ type: 'tool_use', id, name: 'Bash', input: { command } }], more),
  result: (tool_use_id, content, is_error = false, more) =>
    claude.turn('user', [{ type: 'tool_result', tool_use_id, content, is_error }], more),
};

export const codex = {
  line: (type, payload) => ({ timestamp: AT, type, payload }),
  header: (cwd = '/srv/shop') => codex.line('session_meta', { id: 'rollout-a', cwd }),
  call: (call_id, name, args) =>
    codex.line('response_item', {
      type: 'function_call',
      call_id,
      name,
      arguments: JSON.stringify(args),
    }),
  output: (call_id, output) =>
    codex.line('response_item', { type: 'function_call_output', call_id, output }),
};

export const chat = {
  call: (id, name, args) => ({
    role: 'assistant',
    content: null,
    tool_calls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(args) } }],
  }),
  result: (tool_call_id, content) => ({ role: 'tool', tool_call_id, content }),
};

/** One run in each format: the task, then each `[command, exit code, output]`. */
export const FORMATS = {
  'claude-code': (task, runs) =>
    jsonLines([
      { type: 'summary', summary: 'An earlier chat' },
      claude.turn('user', task),
      ...runs.flatMap(([command, code, output], n) => [
        claude.call(`toolu_${n}`, command),
        claude.result(`toolu_${n}`, code ? `Exit code ${code}\n${output}` : output, code !== 0),
      ]),
    ]),
  codex: (task, runs) =>
    jsonLines([
      codex.header(),
      codex.line('response_item', { type: 'message', role: 'user', content: [{ text: task }] }),
      ...runs.flatMap(([command, exit_code, output], n) => [
        codex.call(`call_${n}`, 'shell', { command: ['bash', '-lc', command] }),
        codex.output(`call_${n}`, JSON.stringify({ output, metadata: { exit_code } })),
      ]),
    ]),
  'mini-swe-agent': (task, runs) => ({
    messages: [
      { role: 'user', content: task },
      ...runs.flatMap(([command, code, output]) => [
        { role: 'assistant', content: `THOUGHT: next.\n\n\`\`\`bash\n${command}\n\`\`\`` },
        { role: 'user', content: `<returncode>${code}</returncode>\n<output>\n${output}</output>` },
      ]),
    ],
    info: { mini_version: '1.9.0', config: { environment: { cwd: '/srv/shop' } } },
  }),
  'swe-agent': (task, runs) => ({
    trajectory: runs.map(([action, , observation]) => ({
      action: `${action}\n`,
      observation,
      state: '{"working_dir": "/srv/shop"}',
    })),
    history: [
      { role: 'user', content: 'A demonstration', is_demo: true },
      { role: 'user', content: task },
    ],
  }),
  openhands: (task, runs) => [
    { id: 0, source: 'user', action: 'message', args: { content: task } },
    ...runs.flatMap(([command, exit_code, content], n) => [
      { id: 2 * n + 1, source: 'agent', action: 'run', args: { command } },
      { cause: 2 * n + 1, observation: 'run', content, extras: { metadata: { exit_code } } },
    ]),
  ],
  atif: (task, runs) => ({
    schema_version: 'ATIF-v1.4',
    steps: [
      { step_id: 1, source: 'user', message: task },
      ...runs.map(([command, , content], n) => ({
        step_id: n + 2,
        source: 'agent',
        tool_calls: [{ tool_call_id: 'c', function_name: 'execute_bash', arguments: { command } }],
        observation: { results: [{ source_call_id: 'c', content }] },
      })),
    ],
  }),
  'openai-chat': (task, runs) => [
    { role: 'user', content: task },
    ...runs.flatMap(([command, , output]) => [
      chat.call('call_1', 'bash', { command }),
      chat.result('call_1', output),
    ]),
  ],
};

export const RUNS = [
  ['yarn build', 127, 'sh: yarn: command not found'],
  ['pnpm build', 0, 'built 店 in 2s'],
  ['pnpm build', 0, 'built 店 in 2s'],
];
