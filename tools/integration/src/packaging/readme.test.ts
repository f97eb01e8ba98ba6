/** Runs the README's `hardwon` commands in order. `from-a-clone.release.ts` runs its `npm` ones. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../scripts/packages';
import { readme, run, running, scratch } from './as-a-user';

const project = join(scratch, 'shop');
const env = running({ PATH: [join(scratch, 'bin'), running().PATH].join(delimiter) });

const BIOME = `$ biome check
src/cart.ts format ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

  × Formatter would have printed the following content:

Checked 12 files in 9ms. No fixes applied.
Found 1 error.
error: script "lint" exited with code 1`;

/** The mistakes of the history that the README quotes. */
const MISTAKES = [
  [
    ['rtk bun test', "Exit code 2\nerror: unrecognized subcommand 'bun'"],
    ['bun test', '3 pass'],
  ],
  [
    ['bun run lint', `Exit code 1\n${BIOME}`],
    ['bun run lint:fix', 'Fixed 1 file.'],
    ['bun run lint', 'Checked 12 files.'],
  ],
];

function writeSession(number, calls) {
  const turn = (type, block) =>
    JSON.stringify({ type, sessionId: `s${number}`, cwd: project, message: { content: [block] } });
  const lines = calls.flatMap(([command, content], index) => {
    const id = `toolu_${number}_${index}`;
    const is_error = content.startsWith('Exit code');
    return [
      turn('assistant', { type: 'tool_use', id, name: 'Bash', input: { command } }),
      turn('user', { type: 'tool_result', tool_use_id: id, content, is_error }),
    ];
  });
  const path = join(scratch, '.claude/projects/shop', `${number}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, lines.join('\n'));
}

const withoutCounts = (text) => text.replace(/\b[\da-f]{16}\b|\d+/g, 'N');

test('each command works, and prints what the README shows but for counts and ids', () => {
  for (const folder of ['bin', 'shop']) mkdirSync(join(scratch, folder));
  symlinkSync(join(root, 'packages/cli/dist/hardwon.js'), join(scratch, 'bin/hardwon'));
  run(project, env, 'git', 'init', '--quiet');
  writeFileSync(join(project, 'CLAUDE.md'), 'Always prefix commands with `rtk`.\n');
  for (const number of [1, 2, 3, 4]) writeSession(number, MISTAKES.flat());

  let ran = 0;
  for (const [, kind, block] of readme.matchAll(/```(console|sh)\n(.*?)```/gs)) {
    const steps = kind === 'sh' ? block.split('\n') : block.split(/^\$ /m);
    for (const [command, ...shown] of steps.map((step) => step.trimEnd().split('\n'))) {
      if (!command.startsWith('hardwon ')) continue;
      const { status, stdout, stderr } = spawnSync(command, {
        shell: true,
        cwd: project,
        env,
        encoding: 'utf8',
      });
      assert.equal(
        status,
        shown[0]?.includes('stopped this call') ? 1 : 0,
        `${command}: ${stderr}`,
      );
      for (const line of shown.map((one) => one.replace(/ ?…$/, '')))
        assert.ok(
          withoutCounts(stdout + stderr).includes(withoutCounts(line)),
          `${line}\n${stdout}${stderr}`,
        );
      ran++;
    }
  }
  assert.equal(ran, readme.match(/^(?:\$ )?hardwon /gm).length);
});

test("the manual's links lead somewhere", () => {
  for (const page of run(root, env, 'git', 'ls-files', '*.md').trim().split('\n')) {
    const links = readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:)([\w./-]+)[)#]/g);
    for (const [, target] of links)
      assert.ok(existsSync(join(root, dirname(page), target)), `${page}: ${target}`);
  }
});
