import { expect, test } from '@jest/globals';
import { fails, History, ok } from '../../history.fixture';

const report = (history) => history.service.report({ project: 'shop' });

test.each([
  [
    /listen on a port/,
    fails(
      'go test ./...',
      'panic: httptest: failed to listen on a port: listen tcp6 [::1]:0: bind: operation not permitted',
    ),
    fails(
      'python3 -m http.server',
      '    self.socket.bind(self.server_address)\nPermissionError: [Errno 1] Operation not permitted',
    ),
    fails(
      'bin/rails server',
      'Operation not permitted - bind(2) for "127.0.0.1" port 3000 (Errno::EPERM)',
    ),
  ],
  [
    /write in `\.git`/,
    fails(
      'git commit -m a',
      "fatal: Unable to create '/srv/shop/.git/index.lock': Read-only file system",
    ),
    fails('git stash', "error: cannot open '.git/refs/stash': Read-only file system"),
    fails(
      'cargo fmt && git add .',
      "fatal: Unable to create '/srv/shop/.git/index.lock': Read-only file system",
    ),
  ],
  [
    /write in `~\/\.cache`/,
    fails('go build', 'open {hardwon:home}/.cache/go-build/a: operation not permitted'),
    fails(
      'pre-commit run',
      "OSError: [Errno 30] Read-only file system: '{hardwon:home}/.cache/pre-commit'",
    ),
    fails(
      'deno check a.ts',
      "error: Operation not permitted (os error 1), mkdir '{hardwon:home}/.cache/deno'",
    ),
  ],
  [
    /network/,
    fails('cargo fetch', 'error: Could not resolve host: index.crates.io'),
    fails('go mod download', 'go: dial tcp: lookup proxy.golang.org: no such host'),
    fails(
      'git pull',
      "fatal: unable to access 'https://example.com/': Could not resolve host: example.com",
    ),
  ],
  [
    /hook refuses.*Use the task runner/,
    ...['cargo run', 'go run .', 'node app.js'].map((command) => ({
      command,
      outcome: 'refused',
      output: 'PreToolUse:Bash hook error: [./guard.sh]: Use the task runner',
    })),
  ],
])('one barrier under many programs is one row, with no fix: %s', async (cause, ...failures) => {
  const history = new History();
  for (const failure of failures) await history.plan(failure);
  expect((await report(history)).rows).toMatchObject([
    { pattern: { kind: 'standing', plans: 3, pattern: expect.stringMatching(cause) }, fix: null },
  ]);
});

test('a barrier never denies, and the way around it is not taught', async () => {
  const history = new History();
  await history.plans(
    6,
    fails('npm start', 'Error: listen EPERM: operation not permitted 0.0.0.0:3000'),
    ok('sudo npm start'),
  );
  const { rows, pending } = await report(history);
  expect([rows.map(({ fix }) => fix), pending]).toEqual([[null], []]);
  expect((await history.check('npm start')).filter(({ blocking }) => blocking)).toEqual([]);
});

test.each([
  'Error: listen EACCES: permission denied 0.0.0.0:80',
  "chown: changing ownership of 'out': Operation not permitted",
])('%s is no barrier', async (output) => {
  const history = new History();
  await history.plans(3, fails('./serve', output));
  expect((await history.service.list()).filter(({ kind }) => kind === 'standing')).toEqual([]);
});

test('a passing state is standing only if it never passes', async () => {
  const down = fails('npm run seed', 'Error: connect ECONNREFUSED 127.0.0.1:5432');
  const [lasting, passing] = [new History(), new History()];
  await lasting.plans(3, down);
  await passing.plans(3, down, ok('npm run seed'));
  expect((await report(lasting)).rows).toMatchObject([{ pattern: { kind: 'standing' } }]);
  expect((await report(passing)).rows).toEqual([]);
});

const red = (...names) =>
  fails('go test ./...', names.map((name) => `--- FAIL: ${name} (0.01s)`).join('\n'));
const GREEN = ok('go test ./...', 'ok  \tshop\t0.1s');

test('a suite that is red for one cause in every plan is reported, and said after it fails', async () => {
  const history = new History();
  await history.plan(red('TestClock'));
  await history.plan(red('TestTax', 'TestClock'), ok('go test ./tax'));
  const { guidance } = await history.plan(red('TestClock'));

  expect((await report(history)).rows).toMatchObject([
    { pattern: { kind: 'standing', plans: 3 }, fix: null },
  ]);
  expect(guidance.matches).toMatchObject([
    { pattern: { pattern: expect.stringContaining('TestClock') } },
  ]);
  expect(await history.check('go test ./...')).toEqual([]);

  await history.plan(GREEN);
  expect((await report(history)).rows).toEqual([]);
});

test("a green run of all the tests ends a folder's red suite", async () => {
  const history = new History();
  await history.plans(3, fails('pytest tests/api', 'FAILED tests/api/test_a.py::test_clock'));
  expect((await report(history)).rows).toHaveLength(1);
  await history.plan(ok('pytest', '9 passed in 0.1s'));
  expect((await report(history)).rows).toEqual([]);
});

test('a suite that plans turn green, or that is red for ever other causes, is ordinary work', async () => {
  const history = new History();
  await history.plans(4, red('TestTax'), GREEN);
  for (const name of ['TestA', 'TestB', 'TestC', 'TestD']) await history.plan(red(name));
  expect((await report(history)).rows).toEqual([]);
});
