/**
 * `npm start`: the whole loop on a real failure. Each step is its own CLI process.
 * An argument names another copy of the CLI than this checkout's.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';

interface Step {
  title: string;
  args: string[];
  /** Whether the step is meant to exit with an error. */
  fails?: boolean;
}

const STEPS: Step[] = [
  {
    title: 'An agent guesses how to run the tests, and fails',
    args: ['run', '--', 'npm', 'run', 'test'],
    fails: true,
  },
  { title: 'It finds the command that works', args: ['run', '--', 'npm', 'run', 'test:unit'] },
  { title: 'Both decisions were recorded', args: ['tree'] },
  { title: 'The failure and its fix became a lesson', args: ['patterns'] },
  { title: 'The next attempt is warned before it fails', args: ['check', 'npm test'], fails: true },
  {
    title: 'A brief for the next task: guidance, then code, within a budget',
    args: ['brief', 'cap a discount at 50 percent', '--budget', '400'],
  },
  {
    title: 'The failure is saved as a scenario',
    args: [
      'scenario',
      'new',
      'missing-test-script',
      '--from-last-error',
      '--fixture',
      'package.json',
    ],
  },
  { title: 'The scenario is replayed', args: ['scenario', 'replay', 'missing-test-script'] },
  {
    title: 'The user adopts a rule',
    args: [
      'patterns',
      'add',
      'Never force-push',
      '--trigger',
      'command:git push --force',
      '--fix',
      'Use --force-with-lease',
      '--enforce',
      'deny',
    ],
  },
  {
    title: 'The rule stops the call, however it is spelled',
    args: ['run', '--', 'git', 'push', 'origin', '+main'],
    fails: true,
  },
];

const cli = process.argv[2] ?? join(import.meta.dirname, '../../packages/cli/dist/hardwon.js');
const scratch = mkdtempSync(join(tmpdir(), 'hardwon-tour-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const project = join(scratch, 'shop');
cpSync(join(import.meta.dirname, 'project'), project, { recursive: true });

// The tour leaves nothing behind, and takes nothing from the `npm start` around it.
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|hardwon_)/i.test(name));
const env = {
  ...Object.fromEntries(inherited),
  HOME: scratch,
  XDG_CACHE_HOME: join(scratch, 'cache'),
  XDG_CONFIG_HOME: join(scratch, 'config'),
  CLAUDE_CONFIG_DIR: join(scratch, 'claude'),
  CODEX_HOME: join(scratch, 'codex'),
  npm_config_update_notifier: 'false',
};

for (const [index, { title, args, fails = false }] of STEPS.entries()) {
  const typed = args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ');
  console.log(`\n${styleText('bold', `${index + 1}. ${title}`)}`);
  console.log(styleText('cyan', `$ hardwon ${typed}`));

  // Both streams go to stdout, so that the steps stay in order in a pipe or a log.
  const { status } = spawnSync(process.execPath, [cli, ...args], {
    cwd: project,
    env,
    stdio: ['ignore', 1, 1],
  });
  if ((status !== 0) !== fails) {
    console.error(`That step exited with ${status}, which the tour didn't expect.`);
    process.exit(1);
  }
}
console.log('\nTo try it on your own project, see "Install" in the README.');
