import { execFile } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { newSecret, openSandbox } from '../sandbox.fixture';
import { findLastError, recordError } from './scratch';
import { PRELUDE } from './wired-cli.fixture';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const records = () =>
  readFileSync(sandbox.scratch('mill'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test("a record has the crate's fields, the folder, and no secret", async () => {
  const message = `Rejected ${newSecret()}\nExpired → Run: mill login`;
  await recordError('mill', {
    argv: ['mill', '--password', 'open sesame'],
    exit: 3,
    message,
    cwd: sandbox.project,
  });
  expect(records()).toEqual([
    {
      ts: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      argv: ['mill', '--password', '[REDACTED]'],
      exit: 3,
      kind: 'error',
      footer: 'Expired → Run: mill login',
      message: 'Rejected [REDACTED]\nExpired → Run: mill login',
      cwd: sandbox.project,
    },
  ]);
});

test('a long message is cut, but keeps its cause', async () => {
  const noise = 'compiled one more file\n'.repeat(50_000);
  await recordError('mill', {
    argv: ['mill'],
    exit: 1,
    message: `${noise}RangeError: too fine\n${noise}`,
  });
  expect(records()[0].message).toMatch(/^RangeError: too fine\n[^]{1,16000}$/);
});

test('writers in several processes lose nothing while the file is trimmed to 100', async () => {
  for (let exit = 0; exit < 100; exit++) await recordError('mill', { argv: ['old'], exit });
  const script = sandbox.write(
    'write.mjs',
    `${PRELUDE} for (let exit = 0; exit < 24; exit++) await recordError('mill', { argv: [process.argv[2]], exit });`,
  );
  await Promise.all(
    ['a', 'b', 'c', 'd'].map((name) =>
      promisify(execFile)(process.execPath, [script, name], { env: process.env }),
    ),
  );
  expect(records()).toHaveLength(100);
  expect(records().filter(({ argv }) => argv[0] !== 'old')).toHaveLength(96);
});

test("bad lines, half a line and a dead writer's lock hide nothing", async () => {
  await recordError('mill', { argv: ['first'], exit: 1, cwd: sandbox.project });
  const foreign =
    '{"ts":1767225600,"argv":["mill"],"exit":2,"kind":"error","footer":null,"other":1}';
  appendFileSync(sandbox.scratch('mill'), `${foreign}\r\n[]\n{"argv":[]}\n{"ts":"2026-`);
  expect(await findLastError('mill')).toMatchObject({ argv: ['mill'], exit: 2 });

  writeFileSync(`${sandbox.scratch('mill')}.lock`, '');
  utimesSync(`${sandbox.scratch('mill')}.lock`, 0, 0);
  await recordError('mill', { argv: ['last'], exit: 1 });
  expect(await findLastError('mill')).toMatchObject({ argv: ['last'] });
});

test("this project's error comes first, from any of its folders", async () => {
  const nested = join(sandbox.project, 'vendor');
  mkdirSync(join(nested, '.git'), { recursive: true });
  await recordError('mill', { argv: ['ours'], exit: 1, cwd: join(sandbox.project, 'src') });
  await recordError('mill', { argv: ['nested'], exit: 1, cwd: nested });

  expect(await findLastError('mill', { project: sandbox.project })).toMatchObject({
    argv: ['ours'],
  });
  expect(await findLastError('mill', { project: sandbox.home })).toMatchObject({
    argv: ['nested'],
  });
  expect(
    await findLastError('mill', { project: sandbox.home, project_only: true }),
  ).toBeUndefined();
});

test('a failure to record is not an error', async () => {
  expect(await recordError('../mill', { argv: ['mill'], exit: 1 })).toBe(false);
  expect(await recordError('mill', undefined)).toBe(false);
  process.env.XDG_CACHE_HOME = sandbox.write('a-file', '');
  expect(await recordError('mill', { argv: ['mill'], exit: 1 })).toBe(false);
});

test("a busy project doesn't push out another's last error", async () => {
  const record = (name, cwd, kind) => recordError('mill', { argv: [name], exit: 1, cwd, kind });
  await record('older', sandbox.project, 'run');
  await record('quiet', sandbox.project, 'run');
  await record('typo', sandbox.project, 'error');
  for (let count = 0; count < 120; count++) await record(`busy ${count}`, sandbox.home, 'run');

  const names = records().map(({ argv }) => argv[0]);
  expect(names.slice(0, 3)).toEqual(['quiet', 'typo', 'busy 22']);
  expect(names).toHaveLength(100);
});

test('a secret in the argv goes from the output too, where nothing marks it', async () => {
  const argv = ['mill', '--password', 'hunter2'];
  await recordError('mill', { argv, exit: 1, message: 'hunter2 is wrong' });
  expect(records()[0].message).toBe('[REDACTED] is wrong');
});
