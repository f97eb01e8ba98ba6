/** What a Claude Code hook costs, beside an empty `node`, on SQLite with 10,000 patterns. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLoop } from '@hardwon/loop';
import { openStore } from '@hardwon/store';
import { mean, median } from '../averages';
import type { Suite } from '../suite';

const PATTERNS = 10_000;
const ROUNDS = 60;
/** Two fillings of the queue. */
const SUCCESSES = 130;

const program =
  process.env['HARDWON_BIN'] ??
  join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');

const tool_input = { command: 'cd web && npm test -- --ci | tail' };
const BEFORE = { hook_event_name: 'PreToolUse', tool_input };
const SUCCESS = {
  hook_event_name: 'PostToolUse',
  tool_input,
  tool_response: { stdout: 'PASS src/cart/discount.test.ts (1.2 s)\n'.repeat(50), stderr: '' },
};
const FAILURE = {
  hook_event_name: 'PostToolUseFailure',
  tool_input: { command: 'toola build' },
  error: 'Exit code 127\nsh: 1: toola: not found',
};

/** Many share the call's program, and none matches it. */
const RULES = Array.from({ length: 200 }, (_, n) => ({
  pattern: `Rule ${n} says what this team has decided`,
  preventive_checks: ['Do it the other way'],
  enforce: 'deny',
  ...[
    { triggers: [`command:npm run task-${n} --force`] },
    { triggers: [`command:git push origin branch-${n}`], requires: 'command:npm run lint' },
    { triggers: [`command:deploy-${n} --production`], branches: ['release/*'] },
    { triggers: [`edit:src/area-${n}/**/*.ts`], adds: 'console\\.log\\(' },
  ][n % 4],
}));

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
  const ruled = join(scratch, 'ruled');
  cpSync(state, join(ruled, '.hardwon'), { recursive: true });
  writeFileSync(join(ruled, '.hardwon/lessons.yaml'), JSON.stringify({ lessons: RULES }));

  // Extra certificates are loaded at every start, and would flatter the ratios.
  const env = { PATH: process.env['PATH'], HOME: scratch };
  const nodes = [process.execPath, process.env['HARDWON_OTHER_NODE'] ?? []].flat();
  const rows = nodes.flatMap((node, index) => {
    const time = (args: string[], event: object, speaks = false) => {
      const input = JSON.stringify({
        session_id: 'bench',
        cwd: scratch,
        tool_name: 'Bash',
        ...event,
      });
      const start = performance.now();
      const { status, stdout } = spawnSync(node, args, { cwd: scratch, env, input });
      const elapsed = performance.now() - start;
      if (status !== 0 || stdout.length > 0 !== speaks)
        throw new Error(`Unexpected answer to ${input}`);
      return elapsed;
    };
    const hook = (event: object, id: string, speaks = false) =>
      time([program, 'hook'], { ...event, tool_use_id: `${index}-${id}` }, speaks);

    const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
      'empty node': time(['empty.js'], {}),
      'PreToolUse, with nothing to say': hook(BEFORE, `call-${round}`),
      'PostToolUse, 2 KB of output': hook(SUCCESS, `call-${round}`),
      'PostToolUseFailure, a known failure': hook(FAILURE, `failure-${round}`, true),
    }));
    const withRules = Array.from({ length: SUCCESSES }, (_, call) => ({
      'with no rules': hook(BEFORE, `plain-${call}`),
      'PreToolUse, with 200 rules': hook({ ...BEFORE, cwd: ruled }, `ruled-${call}`),
    }));
    const inRow = Array.from({ length: SUCCESSES }, (_, call) => ({
      'empty node': time(['empty.js'], {}),
      'PostToolUse, mean of a long run, which includes storing them': hook(SUCCESS, `run-${call}`),
    }));
    const version = spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout.trim();
    const label = `(${total_patterns} patterns, Node ${version})`;
    return [
      ...ratios(rounds, median, label),
      ...ratios(inRow, mean, label),
      ...ratios(withRules, median, label),
    ];
  });
  if ([scratch, ruled].some((root) => existsSync(join(root, '.hardwon/hook-faults.log'))))
    throw new Error('A hook was silent through a fault.');
  return rows;
};

function ratios(rounds: Record<string, number>[], average: typeof median, label: string) {
  const averageOf = (name: string) => average(rounds.map((round) => round[name] ?? NaN));
  const [base = '', ...names] = Object.keys(rounds[0] ?? {});
  return names.map((name) => ({
    measure: `${name} ${label}`,
    value: `${(averageOf(name) / averageOf(base)).toFixed(2)} × (${averageOf(name).toFixed(0)} ms)`,
    beside: `${base}: ${averageOf(base).toFixed(0)} ms`,
  }));
}

export default suite;
