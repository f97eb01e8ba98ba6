import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { prepareFeedback } from '../report/prepare-feedback';
import { openSandbox } from '../sandbox.fixture';
import { fileFeedback } from './file-feedback';
import { chooseRepo } from './github';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const draft = (text, failure) =>
  prepareFeedback({
    kind: 'bug',
    tool_name: 'mill',
    tool_version: '2.1.0',
    text,
    failure,
    project: sandbox.project,
  });
const repo = 'acme/mill';

test('a dry run shows what gh is later given, and runs and writes nothing', async () => {
  const report = await draft('--web $(jam) & more');
  const { summary } = await fileFeedback(report, { repo, dry_run: true });
  expect([sandbox.ghCalls(), existsSync(join(sandbox.home, '.cache'))]).toEqual([[], false]);

  await fileFeedback(report, { repo });
  const { args, body } = sandbox.ghCalls().at(-1);
  expect(args).toEqual([
    'issue',
    'create',
    '--repo',
    repo,
    '--title',
    report.title,
    '--body-file',
    '-',
    '--label',
    'agent-reported',
    '--label',
    'bug',
  ]);
  expect(summary).toContain(
    `Title: ${report.title}\nLabels: agent-reported, bug\n\n${body.trimEnd()}`,
  );
});

test('an issue that the search finds without the hash is not taken for this one', async () => {
  await fileFeedback(await draft('One'), { repo });
  expect(await fileFeedback(await draft('Another'), { repo })).toMatchObject({
    outcome: 'created',
  });
});

test('new words about a known failure are added to its issue, or else saved', async () => {
  const failure = { argv: ['mill'], exit: 1, message: 'Error: jammed' };
  const file = async (text) => fileFeedback(await draft(text, failure), { repo });
  const { url } = await file('With rye');
  for (const text of [undefined, 'With rye'])
    expect(await file(text)).toMatchObject({ outcome: 'existing', url });

  expect(await file('With oats too')).toMatchObject({ outcome: 'commented', url });
  const { args, body } = sandbox.ghCalls().at(-1);
  expect([args.slice(0, 3), body]).toEqual([
    ['issue', 'comment', url],
    expect.stringContaining('With oats too'),
  ]);

  process.env.GH_FAULT = 'comment';
  expect(readFileSync((await file('And spelt')).path, 'utf8')).toContain('And spelt');
});

test('a link that would be too long keeps the hash, and the whole is saved', async () => {
  process.env.GH_FAULT = 'login';
  const report = await draft('麦🌾&# '.repeat(3000));
  const { url, path } = await fileFeedback(report, { repo });
  expect(url.length).toBeLessThanOrEqual(8000);
  expect(new URL(url).searchParams.get('body')).toMatch(
    new RegExp(`麦🌾&#[^]*${report.bundle.repro_hash}`),
  );
  expect(readFileSync(path, 'utf8')).toContain(report.body);
});

test('with no repository a report is saved, never over another', async () => {
  const report = await draft('Jammed');
  const [first, second] = [await fileFeedback(report), await fileFeedback(report)];
  expect([first.outcome, sandbox.ghCalls()]).toEqual(['local_file', []]);
  expect(second.path).not.toBe(first.path);
});

test('only a remote on GitHub names the repository', () => {
  for (const remote of [
    'git@github.com:acme/mill.git',
    'https://github.com/acme/mill/',
    'ssh://git@github.com/acme/mill',
  ]) {
    expect(chooseRepo(undefined, remote)).toBe(repo);
  }
  expect(chooseRepo(undefined, 'https://example.com/github.com/acme/mill')).toBeUndefined();
  for (const named of ['--web', 'acme', 'acme/..', 'acme/mill?x'])
    expect(() => chooseRepo(named)).toThrow('OWNER/NAME');
});

test("a repository's name is not taken for the cause of gh's error", async () => {
  process.env.GH_FAULT = 'repo';
  const filing = await fileFeedback(await draft('Jam'), { repo: 'acme/network-labels' });
  expect(filing.outcome).toBe('prefilled_url');
  expect(sandbox.ghCalls().map(({ args }) => args[1])).toEqual(['list', 'create']);
});
