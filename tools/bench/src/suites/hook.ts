/** What a Claude Code hook costs, beside an empty `node`, on SQLite with 10,000 patterns. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLoop } from '@hardwon/loop';
import { openStore } from '@hardwon/store';
import { median } from '../averages';
import type { Suite } from '../suite';

const PATTERNS = 10_000;
const ROUNDS = 60;

const program =
  process.env['HARDWON_BIN'] ??
  join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');

const suite: Suite = async ({ scratch }) => {
  const state = join(scratch, '.hardwon');
  mkdirSync(state);
  writeFileSync(join(state, 'config.json'), '{ "project": "bench" }');
  writeFileSync(join(scratch, 'empty.js'), '');

  const store = await openStore(join(state, 'hardwon.db'));
  const loop = createLoop({ store, project: 'bench' });
  for (let index = 0; index < PATTERNS; index += 1) {
    const tool = `tool${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}`;
    const output = `sh: 1: ${tool}: not found`;
    await loop.observe({
      plan_id: `plan-${index}`,
      command: `${tool} build`,
      exit_code: 127,
      output,
    });
  }
  const { total_patterns } = await loop.patterns.statistics();
  await store.close();

  // Extra certificates are loaded at every start, and would flatter the ratios.
  const env = { PATH: process.env['PATH'], HOME: scratch };
  const time = (args: string[], event: object, speaks: boolean) => {
    const input = JSON.stringify({
      session_id: 'bench',
      cwd: scratch,
      tool_name: 'Bash',
      ...event,
    });
    const start = performance.now();
    const { status, stdout } = spawnSync(process.execPath, args, { cwd: scratch, env, input });
    const elapsed = performance.now() - start;
    if (status !== 0 || stdout.length > 0 !== speaks)
      throw new Error(`Unexpected answer to ${input}`);
    return elapsed;
  };
  const hook = (hook_event_name: string, command: string, fields: object, speaks = false) =>
    time([program, 'hook'], { hook_event_name, tool_input: { command }, ...fields }, speaks);

  const stdout = 'PASS src/cart/discount.test.ts (1.2 s)\n'.repeat(50);
  const cases: Record<string, (tool_use_id: string) => number> = {
    empty: () => time(['empty.js'], {}, false),
    'PreToolUse, with nothing to say': (tool_use_id) =>
      hook('PreToolUse', 'cd web && npm test -- --ci | tail', { tool_use_id }),
    'PostToolUse, 2 KB of output': (tool_use_id) =>
      hook('PostToolUse', 'cd web && npm test -- --ci | tail', {
        tool_use_id,
        tool_response: { stdout, stderr: '' },
      }),
    'PostToolUseFailure, a known failure': (id) =>
      hook(
        'PostToolUseFailure',
        'toola build',
        { tool_use_id: `${id}f`, error: 'Exit code 127\nsh: 1: toola: not found' },
        true,
      ),
  };

  const times = new Map(Object.keys(cases).map((name) => [name, [] as number[]]));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [name, run] of Object.entries(cases)) times.get(name)?.push(run(`call-${round}`));
  }
  if (existsSync(join(state, 'hook-faults.log')))
    throw new Error('A hook was silent through a fault.');

  const [empty = NaN, ...rest] = [...times.values()].map(median);
  return [...times.keys()].slice(1).map((name, index) => ({
    measure: `${name} (${total_patterns} patterns)`,
    value: `${((rest[index] ?? NaN) / empty).toFixed(2)} × (${rest[index]?.toFixed(0)} ms)`,
    beside: `empty node: ${empty.toFixed(0)} ms`,
  }));
};

export default suite;
