import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { openSandbox } from '../sandbox.fixture';
import { findLastError } from './scratch';
import { PRELUDE, runScript } from './wired-cli.fixture';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const PLAIN = `await captureCli(tool, ([mode]) => {
  if (mode === 'exit') process.exit(7);
  if (mode === 'jam') throw Object.assign(new Error('Jammed'), { code: 'jam', exit_code: 4, hint: 'mill oil' });
  return { sacks: 2 };
});`;
const COMMANDER = `const program = new Command('mill');
program.command('grind').action(() => console.log('ground'));
await captureCli(tool, program);`;

const run = (source, ...args) =>
  runScript(sandbox.project, [sandbox.write('mill.mjs', PRELUDE + source), ...args]);

test('a success is printed as an envelope, and not recorded', async () => {
  expect(JSON.parse(run(PLAIN, '--json').stdout)).toMatchObject({
    ok: true,
    cli_version: '2.1.0',
    data: { sacks: 2 },
  });
  expect(await findLastError('mill')).toBeUndefined();
});

test('a thrown error is printed for people or as an envelope, and recorded', async () => {
  expect(run(PLAIN, 'jam')).toMatchObject({ status: 4, stderr: 'mill: Jammed\n→ Run: mill oil\n' });
  const hints = [{ command: 'mill oil', description: '' }];
  expect(JSON.parse(run(PLAIN, 'jam', '--json').stdout)).toMatchObject({
    ok: false,
    hints,
    data: { code: 'jam', unmet_clauses: [], remediation: hints },
  });
  expect(await findLastError('mill')).toMatchObject({
    argv: ['mill', 'jam', '--json'],
    exit: 4,
    footer: '→ Run: mill oil',
    cwd: sandbox.project,
  });
});

test('process.exit is recorded too, and a mistyped report does not displace it', async () => {
  run(PLAIN, 'exit', '--token', 'hunter22');
  expect(run(PLAIN, 'feedback', '--kind', 'bgu').stderr).toContain('Did you mean "bug"?');
  expect(await findLastError('mill')).toMatchObject({
    argv: ['mill', 'exit', '--token', '[REDACTED]'],
    exit: 7,
  });
});

test('a commander program keeps its help, and its usage errors are recorded', async () => {
  expect(run(COMMANDER, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('feedback'),
  });
  expect(await findLastError('mill')).toBeUndefined();
  expect(run(COMMANDER, 'grind', '--coarse')).toMatchObject({
    status: 1,
    stderr: "mill: unknown option '--coarse'\n→ Run: mill --help\n",
  });
  expect(await findLastError('mill')).toMatchObject({
    argv: ['mill', 'grind', '--coarse'],
    exit: 1,
  });
});

test('--json may stand before the feedback command', () => {
  const { stdout } = run(COMMANDER, '--json', 'feedback', '--kind', 'bgu');
  expect(JSON.parse(stdout).data.message).toContain('Did you mean "bug"?');
});
