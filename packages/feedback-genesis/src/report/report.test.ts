import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Parser } from 'commonmark';
import fc from 'fast-check';
import { newSecret, openSandbox } from '../sandbox.fixture';
import { parseReport } from './parse-report';
import { prepareFeedback } from './prepare-feedback';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const prepare = (request) =>
  prepareFeedback({
    kind: 'bug',
    tool_name: 'mill',
    tool_version: '2.1.0',
    project: sandbox.project,
    ...request,
  });

const MARKUP = [
  '`',
  '```',
  '````\n',
  '~~~',
  '\n',
  '\r\n',
  '\n\n',
  '  ',
  '\t',
  ' @kim ',
  '<b>',
  '\\',
  '\n## Environment\n',
  '\n## Error\n',
  '\n- tool: kiln 1\n',
  '\n- repro_hash: `0`',
  '\n**Command:** x',
];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...MARKUP), fc.string({ unit: 'binary', maxLength: 4 })))
  .map((parts) => parts.join(''));
const requests = fc.record({
  text: fc.option(
    hostile.map((text) => `${text}.`),
    { nil: undefined },
  ),
  failure: fc.option(
    fc.record({
      argv: fc.array(hostile, { minLength: 1, maxLength: 3 }),
      exit: fc.integer(),
      message: hostile,
      footer: hostile,
    }),
    { nil: undefined },
  ),
});

/** What GitHub would read as prose or markup, rather than show as code. */
function outsideCode(body) {
  const walker = new Parser().parse(body).walker();
  let prose = '';
  for (let event; (event = walker.next());)
    if (!/^code/.test(event.node.type)) prose += event.node.literal ?? '';
  return prose;
}

test('a report read back gives the same bundle, and its text never leaves its fence', () => {
  // Without git on the PATH, each run is quick.
  process.env.PATH = sandbox.project;
  return fc.assert(
    fc.asyncProperty(requests, async (request) => {
      const { body, title, bundle } = await prepare(request);
      expect(parseReport(body).bundle).toEqual(bundle);
      expect(parseReport(`\ufeff${body.replaceAll('\n', '\r\n')}`).bundle).toEqual(bundle);
      expect(outsideCode(body)).not.toMatch(/[@<`~\\]|kiln/);
      expect(title).not.toMatch(/@\w|\n/);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test('no part of a report holds a secret or the home folder', async () => {
  const secret = newSecret();
  const git = (...args) => execFileSync('git', args, { cwd: sandbox.project });
  git('init', '-q', '-b', 'fix/@kim');
  git('remote', 'add', 'origin', 'https://kim:swordfish@github.com/acme/mill.git');
  const said = `${sandbox.home}/notes ${secret}`;
  const failure = {
    argv: ['mill', said, '--password', 'swordfish'],
    exit: 1,
    message: `\x1b[31m${said}`,
    footer: `→ Run: mill ${said}`,
  };
  const report = await prepare({ title: said, text: said, failure });

  for (const hidden of [secret, sandbox.home, 'swordfish'])
    expect(JSON.stringify(report)).not.toContain(hidden);
  expect(report.title).toBe('[bug] ~/notes [REDACTED]');
  expect(report.bundle).toMatchObject({
    git_remote: 'https://github.com/acme/mill.git',
    git_branch: 'fix/@kim',
    git_dirty: false,
  });
  expect(outsideCode(report.body)).not.toContain('@kim');
});

test('the hash follows the failure, not the day, the release or the words', async () => {
  const hash = async (message, rest = {}) =>
    (await prepare({ failure: { argv: ['mill'], exit: 1, message }, ...rest })).bundle.repro_hash;
  const first = await hash('2026-03-01 09:00:00 error: jammed after 31ms');
  expect(first).toMatch(/^[\da-f]{16}$/);
  expect(
    await hash('2026-05-09 17:45:10 error: jammed after 2s', {
      tool_version: '3.0.0',
      text: 'Again',
    }),
  ).toBe(first);
  expect(await hash('2026-03-01 09:00:00 error: empty after 31ms')).not.toBe(first);

  const [one, other] = await Promise.all(['One wish', 'Another'].map((text) => prepare({ text })));
  expect(one.bundle.repro_hash).not.toBe(other.bundle.repro_hash);
});

test.each([
  ['Error: connect ECONNREFUSED 127.0.0.1:§', 5432, 6379],
  ['Error: dial tcp db.example.com:§: connection refused', 5432, 6379],
  ['error: connection to server at "db", port § failed', 5432, 6432],
  [
    'AggregateError [ECONNREFUSED]: \n    at a (node:net:1:1) {\n  [errors]: [\n    Error: connect ECONNREFUSED ::1:§\n        at b (node:net:2:2)',
    5432,
    6379,
  ],
  [
    'TypeError: fetch failed\n    at a (node:x:1:1) {\n  [cause]: Error: connect ECONNREFUSED 127.0.0.1:§\n      at b (node:net:2:2)',
    5432,
    6379,
  ],
  ['ERROR § (HY000): cannot connect', 2002, 2003],
])('%j is one failure with %d, and another with %d', async (message, one, other) => {
  const hash = async (number) =>
    (await prepare({ failure: { argv: ['mill'], exit: 1, message: message.replace('§', number) } }))
      .bundle.repro_hash;
  expect(await hash(one)).not.toBe(await hash(other));
});

test.each([
  'kim.lee+shop@mail.example.co.uk',
  'zoë@exämple.org',
  'kim%40example.com',
  '4242424242424242',
  '4111 1111 1111 1111 12 29',
  '5555-5555-5555-4444',
  '3782 822463 10005',
])('%s reaches no part of a report', async (value) => {
  const failure = {
    argv: ['mill', `--to=${value}`],
    exit: 1,
    message: `Error: no "${value}".\n→ Run: mill add ${value}`,
  };
  const report = await prepare({ failure, text: `Ask ${value}.`, title: `For ${value}` });
  expect(JSON.stringify(report)).not.toContain(value.slice(0, 7));
  expect(report.body).toContain('Ask [REDACTED].');
});

test('what only resembles personal data stays', async () => {
  const text =
    'git@github.com:a/b.git zod@4.6.0 a@latest icon@2x.png 1767225600004 4242424242424241 0.4242424242424242';
  expect((await prepare({ text })).body).toContain(text);
});

test("a secret in the command goes from the reporter's words", async () => {
  const failure = { argv: ['mill', '--password', 'swordfish'], exit: 1 };
  expect((await prepare({ failure, text: 'It refuses swordfish' })).body).not.toContain(
    'swordfish',
  );
});

test("a huge report fits GitHub's limit, and says where it was cut", async () => {
  const long = 'grain '.repeat(100_000);
  const { body } = await prepare({
    text: long,
    failure: { argv: [long], exit: 1, message: long, footer: long },
  });
  expect(body.length).toBeLessThan(65_536);
  expect(body).toContain('characters cut');
});

test.each([
  ['bug', ['agent-reported', 'bug', 'has-repro']],
  ['feature', ['agent-reported', 'enhancement']],
  ['question', ['agent-reported', 'question']],
  ['chore', ['agent-reported', 'chore']],
  ['aix-gap', ['agent-reported']],
])('the labels of a %s', async (kind, labels) => {
  expect((await prepare({ kind, failure: { argv: ['mill'], exit: 1 } })).labels).toEqual(labels);
});

test("the crate's layout is read: bare values, one over two lines, and the command only under Error", () => {
  const body = [
    '## Error\n\n\n\n**Command:** `kiln fire --hot`\n\n**Exit code:** 2\n\n```\ntoo hot\n```\n\n**Suggestion:** → Run: kiln cool\n',
    '## Environment\n\n- tool: kiln 0.4.0\n- os/arch: macos/aarch64\n- gh_version: gh version 2.60.0\nhttps://example.com/v2.60.0',
    '- git_dirty: true\n- repo_state: docs specs\n- repro_hash: `0x9f3a`\n\nA later remark.',
  ].join('\n');
  expect(parseReport(body)).toEqual({
    message: 'too hot',
    bundle: {
      tool_name: 'kiln',
      tool_version: '0.4.0',
      command: 'kiln fire --hot',
      exit_code: 2,
      suggestion_footer: '→ Run: kiln cool',
      os_arch: 'macos/aarch64',
      gh_version: 'gh version 2.60.0\nhttps://example.com/v2.60.0',
      git_dirty: true,
      repo_state: ['docs', 'specs'],
      repro_hash: '0x9f3a',
    },
  });
  expect(() => parseReport('It is broken')).toThrow('"## Environment"');
});

test('blank text and a blank title count as none, unless the text is all there is', async () => {
  const failure = { argv: ['mill'], exit: 1 };
  expect(await prepare({ failure, text: ' ', title: '' })).toEqual(await prepare({ failure }));
  await expect(prepare({ text: ' ' })).rejects.toThrow('text must not be blank');
});
