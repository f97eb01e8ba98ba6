/** A user's machine: a scratch folder outside the checkout, with a Node and an npm of their choice. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { after } from 'node:test';
import { root } from '../../../scripts/packages';

type Env = NodeJS.ProcessEnv;

export const readme = readFileSync(join(root, 'README.md'), 'utf8');

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-install-')));
after(() => rmSync(scratch, { recursive: true }));

// Nothing of the checkout may leak in through the `npm test` around this.
export const installing: Env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|nx_|tsx_|hardwon_|node_(options|test))/i.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ''),
  JOBS: 'max',
};

export const running = ({ PATH } = installing): Env => ({ PATH, HOME: scratch });

export const run = (cwd: string, env: Env, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });

/** The environment of a user of that major version of npm, on a Node that has `node:sqlite`. */
export function withNpm(version: number): Env {
  const node = process.versions.sqlite ? process.execPath : process.env.HARDWON_OTHER_NODE;
  assert.ok(node, 'Run this on Node 24, or name such a Node in HARDWON_OTHER_NODE.');
  const folder = join(scratch, `npm-${version}`);
  run(scratch, installing, 'npm', 'install', '--prefix', folder, `npm@${version}`);
  const PATH = [join(folder, 'node_modules/.bin'), dirname(node), installing.PATH].join(delimiter);
  const env = { ...installing, PATH };
  assert.match(run(scratch, env, 'npm', '--version'), new RegExp(`^${version}\\.`));
  return env;
}

/** The installed CLI learns and warns, searches code, and records a hook's call. */
export function runMainJob(program: string, env: Env) {
  const tour = run(root, env, 'node', '--import=tsx', 'tools/tour/main.ts', program);
  assert.match(tour, /PREVENTIVE GUIDANCE.*npm run test:unit.*applyDiscount.*stopped this call/s);

  const project = mkdtempSync(join(scratch, 'source-'));
  writeFileSync(
    join(project, 'orders.py'),
    'class Orders:\n    def cancel_order(self):\n        pass\n',
  );
  writeFileSync(join(project, 'mail.ts'), 'export function sendReceipt(to: string): void {}\n');
  for (const [task, symbol] of [
    ['cancel an order', 'orders.py#Orders'],
    ['send the receipt', 'mail.ts#sendReceipt'],
  ] as const) {
    const { data, warnings } = JSON.parse(
      run(project, env, program, 'context', task, '--focus', symbol, '--json'),
    );
    assert.deepEqual([data.files[0], warnings], [symbol.split('#')[0], []]);
  }

  const event = {
    hook_event_name: 'PostToolUse',
    session_id: 'installed',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  };
  const hook = spawnSync(program, ['hook'], { cwd: project, env, input: JSON.stringify(event) });
  assert.deepEqual([hook.status, String(hook.stderr)], [0, '']);
  assert.match(run(project, env, program, 'plans'), /installed/);
}
