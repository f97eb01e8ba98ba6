import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { openSandbox } from '../sandbox.fixture';
import { fromFailure } from '../scenario/convert';
import { saveScenario } from '../scenario/files';
import { formatJUnit } from './junit';
import { testScenarios } from './test-scenarios';
import { verifyScenario } from './verify-scenario';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const JAM = { version: 1, name: 'jam', expected: { exit_code: 4 }, cause: 'error: jammed' };
const sh = (script) => ['sh', '-c', script];
const verify = (argv, rest = {}, options = {}) =>
  verifyScenario({ ...JAM, argv, ...rest }, { project: sandbox.project, ...options });

test.each([
  ['true', {}, 'fixed'],
  ['echo "12:00:01 error: jammed" >&2; exit 4', {}, 'still_fails'],
  ['echo "error: jammed"; exit 5', {}, 'fails_differently'],
  ['echo "error: empty"; exit 4', {}, 'fails_differently'],
  [`echo '{"ok":false}'`, {}, 'fails_differently'],
  ['kill -9 $$', {}, 'fails_differently'],
  ['echo "error: jammed" | tail', { expected: { exit_code: 0 } }, 'still_fails'],
  ['o=$(cat gone 2>&1); echo "$o"', { expected: { exit_code: 0 } }, 'fails_differently'],
  ['echo ground | tail', { expected: { exit_code: 0 } }, 'fixed'],
  ['echo "error: jammed"; exit 4', { fixed_when: { hint: 'mill oil' } }, 'still_fails'],
  ['echo "error: jammed → Run: mill oil"; exit 4', { fixed_when: { hint: 'mill oil' } }, 'fixed'],
  ['echo "→ Run: mill oil"', { fixed_when: { hint: 'mill oil' } }, 'fails_differently'],
])('%s, with %j, is %s', async (script, rest, status) => {
  expect(await verify(sh(script), rest)).toMatchObject({ status });
});

test.each([
  ['sh', 'node t.js 2>&1 | tail'],
  ['sh', 'node t.js 2>&1 | tail -n 1'],
  ['bash', 'node t.js 2>/dev/null | tail; echo done'],
  ['bash', 'node t.js || true'],
])('in %s, %j is not fixed by another failure that exits with 0', async (shell, script) => {
  const status = async () =>
    (await verify([shell, '-c', script], { expected: { exit_code: 0 } })).status;
  const file = sandbox.write('t.js', 'console.log("ground")');
  expect(await status()).toBe('fixed');
  rmSync(file);
  expect(await status()).toBe('fails_differently');
});

test.each(['yes | head -n 1', 'grep jam /dev/null | wc -l', 'false; echo $? | grep -q 1'])(
  '%j hides no failure',
  async (script) => {
    expect(await verify(['bash', '-c', script])).toMatchObject({ status: 'fixed' });
  },
);

test('a scenario is fixed only once it was seen red, in its file or as an object', async () => {
  const { project } = sandbox;
  const failure = { argv: sh('test -z "$JAM"'), exit: 1, cwd: project };
  const scenario = await fromFailure(failure);
  const path = await saveScenario(scenario, project);
  for (const source of [scenario, path]) {
    const status = async () => (await verifyScenario(source, { project })).status;
    expect([await status(), await status()]).toEqual(['never_red', 'never_red']);
    process.env.JAM = '1';
    expect(await status()).toBe('still_fails');
    delete process.env.JAM;
    expect(await status()).toBe('never_red');
    process.env.JAM = '';
    expect(await status()).toBe('fixed');
    delete process.env.JAM;
  }
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(scenario);
});

test("a variable that the project's code names is needed, until a run fails without it", async () => {
  const { project, write } = sandbox;
  const jam = 'echo "error: jammed"; exit 4';
  write('mill.sh', `echo $HOME $GRAIN >/dev/null; if [ "$WET" ]; then ${jam}; fi`);
  const scenario = { ...JAM, argv: ['sh', 'mill.sh'], seen_red: false };
  Object.assign(process.env, { WET: 'soaked', GRAIN: 'rye', UNRELATED: '1' });
  await verifyScenario(scenario, { project });
  expect(scenario.red_with).toEqual(['GRAIN', 'WET']);
  delete process.env.GRAIN;
  await verifyScenario(scenario, { project });
  expect(scenario.red_with).toEqual(['WET']);

  delete process.env.WET;
  expect(await verifyScenario(scenario, { project })).toMatchObject({
    status: 'never_red',
    reason: expect.stringContaining('with WET set'),
  });
  write('mill.sh', 'true');
  scenario.argv.unshift('env', 'WET=soaked');
  expect(await verifyScenario(scenario, { project })).toMatchObject({ status: 'fixed' });
});

test('argv goes through no shell, and a missing program is a failure', async () => {
  expect(await verify(['echo', '$HOME; *', '{project}'])).toMatchObject({
    output: '$HOME; * {project}',
  });
  expect(await verify(['no-such-mill'])).toMatchObject({
    status: 'fails_differently',
    exit_code: 127,
  });
  expect(await verify(['no-such-mill'], { expected: { exit_code: 127 } })).toMatchObject({
    status: 'still_fails',
  });
  expect(await verify(['a\0b'])).toMatchObject({ status: 'fails_differently', exit_code: 126 });
});

test('fixtures and distractors are laid out in a folder that is then removed', async () => {
  const fixtures = [
    {
      path: 'a/run',
      content: '#!/bin/sh\ncat ../OLD.md; pwd > {hardwon:project}/where',
      executable: true,
    },
  ];
  const distractors = [{ path: 'OLD.md', content: 'kick', command: 'mill kick' }];
  expect(await verify(['./run'], { fixtures, distractors, subfolder: 'a' })).toMatchObject({
    status: 'fixed',
    output: 'kick',
  });
  expect(await verify(sh('test -s where && test ! -e "$(cat where)"'))).toMatchObject({
    status: 'fixed',
  });
});

test('a time-out or an abort ends the program and its children', async () => {
  const hang = sh('sleep 600 & wait');
  expect(await verify(hang, { timeout_ms: 50 })).toMatchObject({
    status: 'fails_differently',
    reason: 'timed out after 50 ms',
  });
  await expect(verify(hang, {}, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('what is unconfirmed or redacted is not run until it is confirmed or mended', async () => {
  const touch = (word) => ['sh', '-c', 'touch ran; echo "$0"', word];
  expect(await verify(touch('a'), { confirmed: false })).toMatchObject({ status: 'not_run' });
  expect(await verify(touch('[REDACTED]'))).toMatchObject({ status: 'not_run' });
  expect(await verify(touch('{env:MILL_WORD}'))).toMatchObject({ status: 'not_run' });
  expect(existsSync(join(sandbox.project, 'ran'))).toBe(false);

  process.env.MILL_WORD = 'swordfish';
  expect(await verify(touch('{env:MILL_WORD}'))).toMatchObject({
    status: 'fixed',
    output: '[REDACTED]',
  });
  expect(await verify(touch('[REDACTED]'), { confirmed: true })).toMatchObject({ status: 'fixed' });
});

test('JUnit XML counts each outcome and keeps output as text', async () => {
  const xml = formatJUnit([
    await verify(['true']),
    await verify(sh(`printf '</failure>&\\001'; exit 1`)),
    await verify([]),
  ]);
  expect(xml).toContain('tests="3" failures="1" errors="1"');
  expect(xml).toContain('>&#60;/failure&#62;&#38;</failure>');
});

test('a folder becomes one test for each scenario, a faulty one included', async () => {
  const folder = join(sandbox.project, '.hardwon/scenarios');
  const tests = {};
  const options = { test: (name, run) => (tests[name] = run) };
  expect(() => testScenarios(folder, options)).toThrow('holds no scenarios');

  sandbox.write(
    '.hardwon/scenarios/green.json',
    JSON.stringify({ ...JAM, argv: ['test', '-d', '.hardwon'] }),
  );
  sandbox.write('.hardwon/scenarios/red.json', JSON.stringify({ ...JAM, argv: ['false'] }));
  sandbox.write('.hardwon/scenarios/torn.json', '{');
  sandbox.write('.hardwon/scenarios/bins/red.JSON', JSON.stringify({ ...JAM, argv: ['false'] }));
  testScenarios(folder, options);
  await expect(tests['bins/red']()).rejects.toThrow('fails differently');
  await expect(tests.green()).resolves.toBeUndefined();
  await expect(tests.red()).rejects.toThrow('fails differently');
  await expect(tests.torn()).rejects.toThrow('torn.json, line 1');
});
