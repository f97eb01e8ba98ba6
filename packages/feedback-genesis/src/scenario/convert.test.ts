import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { prepareFeedback } from '../report/prepare-feedback';
import { newSecret, openSandbox } from '../sandbox.fixture';
import { fromAction, fromFailure, fromFeedbackContext, fromIssue } from './convert';
import { readFixtures } from './read-fixtures';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const tool = { tool_name: 'mill', tool_version: '2.1.0' };

test('a name and a version are enough', async () => {
  expect(await fromFeedbackContext(tool)).toMatchObject({
    argv: [],
    expected: { command: null, exit_code: null, hint: null },
  });
  await expect(fromFeedbackContext({ ...tool, tool_name: ' ' })).rejects.toThrow(
    'tool_name must not be blank',
  );
});

test.each([
  '/etc/a',
  '../a',
  'a/../../b',
  '..\\a',
  'C:\\a',
  '\\\\host\\a',
  '',
  '.',
  'a\0',
  '\u2028/../../a',
])('the fixture path %j is refused', async (path) => {
  await expect(fromFeedbackContext(tool, [[path, '']])).rejects.toMatchObject({
    field: 'fixtures.0.path',
  });
});

test('nothing in a scenario holds a secret or names this machine', async () => {
  const secret = newSecret();
  const said = `${sandbox.project}/a ${sandbox.home}/b ${secret}`;
  const failure = {
    argv: ['mill', said],
    exit: 1,
    message: said,
    footer: `→ Run: ${said}`,
    cwd: sandbox.project,
  };
  const scenario = await fromFailure(failure, [['a.env', said]]);
  expect(JSON.stringify(scenario)).not.toMatch(new RegExp(`${secret}|${sandbox.home}`));
  expect(scenario.argv).toEqual(['mill', '{project}/a {hardwon:home}/b [REDACTED]']);

  const wide = {
    path: 'a.env',
    content: Buffer.from(secret, 'utf16le').toString('base64'),
    encoding: 'base64',
  };
  await expect(fromFailure(failure, [wide])).rejects.toThrow(
    'a.env holds what looks like a secret',
  );
});

test("among fixtures, inputs are the copies and everything else is today's", async () => {
  for (const path of ['bin/mill.js', 'bins/rye.ini', 'bins/grind', 'mill.toml'])
    sandbox.write(path, '');
  const cwd = join(sandbox.project, 'bins');
  const argv = [
    'node',
    '../bin/mill.js',
    'grind',
    'rye.ini',
    `${cwd}/rye.ini`,
    '--config=../mill.toml',
    '.',
    'new.txt',
  ];
  expect(await fromFailure({ argv, exit: 1, cwd }, [['bins/rye.ini', '']])).toMatchObject({
    argv: [
      'node',
      '{project}/bin/mill.js',
      'grind',
      'rye.ini',
      './rye.ini',
      '--config={project}/mill.toml',
      '.',
      'new.txt',
    ],
    cwd: 'fixtures',
    subfolder: 'bins',
  });
});

test('stored shell text gets a shell only if it needs one', async () => {
  const argvOf = async (command) =>
    (await fromAction({ command, exit_code: 1, output: '', cwd: null })).argv;
  expect(await argvOf(`mill 'a b' {hardwon:project}/c`)).toEqual(['mill', 'a b', '{project}/c']);
  expect(await argvOf('cd {hardwon:project} && mill | tail')).toEqual([
    'bash',
    '-c',
    'cd {project} && mill | tail',
  ]);
});

test('a tool call is refused', async () => {
  const call = {
    command: null,
    tool: 'get_order',
    input: { id: 7 },
    exit_code: null,
    output: 'no',
    cwd: null,
  };
  await expect(fromAction(call)).rejects.toThrow('cannot repeat a tool call');
});

test("a fixture's secret goes from the output too", async () => {
  const failure = { argv: ['mill'], exit: 1, message: 'Error: refused swordfish' };
  const scenario = await fromFailure(failure, [['.env', 'DB_PASSWORD=swordfish']]);
  expect(JSON.stringify(scenario)).not.toContain('swordfish');
});

test("an issue's scenario has the failure, and waits to be confirmed", async () => {
  const failure = {
    argv: ['mill', 'a b', `${sandbox.home}/c`],
    exit: 4,
    message: 'Error: jammed\n→ Run: mill oil',
  };
  const { body } = await prepareFeedback({
    ...tool,
    kind: 'bug',
    failure,
    project: sandbox.project,
  });
  expect(await fromIssue(body)).toMatchObject({
    argv: ['mill', 'a b', '{hardwon:home}/c'],
    expected: { exit_code: 4, hint: 'mill oil' },
    cause: 'Error: jammed',
    confirmed: false,
  });
});

test('fixtures are read byte for byte, folders too, and only from the project', async () => {
  sandbox.write('bins/rye.ini', '\ufeff[rye]\r\n');
  chmodSync(sandbox.write('bins/seal', Buffer.from([0, 255])), 0o755);
  expect(await readFixtures(['.', 'rye.ini'], join(sandbox.project, 'bins'))).toEqual([
    { path: 'bins/rye.ini', content: '\ufeff[rye]\r\n' },
    { path: 'bins/seal', content: 'AP8=', encoding: 'base64', executable: true },
  ]);

  symlinkSync(join(sandbox.home, 'bin/gh'), join(sandbox.project, 'link'));
  sandbox.write('huge', 'a'.repeat(4_000_001));
  const problems = {
    link: 'is outside',
    '../bin/gh': 'is outside',
    gone: 'does not exist',
    huge: 'is too much',
  };
  for (const [path, problem] of Object.entries(problems))
    await expect(readFixtures([path], sandbox.project)).rejects.toThrow(`${path} ${problem}`);
});

test('a secret in a name or a path is refused, and one in the wanted hint is redacted', async () => {
  const secret = newSecret();
  await expect(fromFeedbackContext(tool, [], { name: secret })).rejects.toThrow(/^name holds/);
  await expect(fromFeedbackContext(tool, [[`${secret}.txt`, '']])).rejects.toThrow(/path holds/);
  const fixed_when = { hint: `mill login ${secret}` };
  expect(await fromFeedbackContext(tool, [], { fixed_when })).toMatchObject({
    fixed_when: { hint: 'mill login [REDACTED]' },
  });
});
