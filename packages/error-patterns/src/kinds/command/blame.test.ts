import { expect, test } from '@jest/globals';
import { call, fails, History, notFound, ok } from '../../history.fixture';

const BSD_SED = 'sed: 1: "cmd/a.go": command c expects \\ followed by text';
const BANNERS = '\n> a@1.0.0 build\n> tsc\n\n> a@1.0.0 lint\n> biome check\n\n';
const NO_DNS =
  "fatal: unable to access 'https://example.com/a': Could not resolve host: example.com";

test.each([
  // The failure, what worked next, a command to warn of, and one to spare.
  [
    "sed -i 's/a/b/' cmd/a.go",
    BSD_SED,
    "sed -i '' 's/a/b/' cmd/a.go",
    'sed -i s/c/d/ x',
    "sed -i '' s/c/d/ x",
  ],
  [
    "sed -i '' s/a/b/ a.go",
    "sed: can't read s/a/b/: No such file or directory",
    'sed -i s/a/b/ a.go',
    "sed -i '' s/c/d/ x",
    'sed -i s/c/d/ x',
  ],
  [
    'go build --verbose .',
    'flag provided but not defined: -verbose',
    'go build -v .',
    'go build --verbose',
    'go build .',
  ],
  [
    'pytest test',
    'ERROR: file or directory not found: test',
    'pytest tests',
    'pytest -q test',
    'pytest tests',
  ],
  [
    'cargo check',
    'error: could not find `Cargo.toml` in `/a` or any parent directory',
    'cd core && cargo check',
    'cargo check',
    'cd core && cargo check',
  ],
  [
    'npm test',
    'Error: API_KEY environment variable is required',
    'API_KEY=1 npm test',
    'npm test',
    'API_KEY=2 npm test',
  ],
  [
    './up.sh',
    './up.sh: line 2: REGION: must be set',
    'REGION=eu ./up.sh',
    './up.sh',
    'REGION=us ./up.sh',
  ],
  [
    'pytest a.py',
    "E   ModuleNotFoundError: No module named 'httpx'",
    'uv run pytest a.py',
    'pytest a.py',
    'uv run pytest a.py',
  ],
  [
    'python -c "print(1)"',
    'sh: 1: python: not found',
    'python3 -c "print(1)"',
    'python a.py',
    'python3 a.py',
  ],
  ['pip install -e .', 'zsh: command not found: pip', 'pip3 install -e .', 'pip list', 'pip3 list'],
  [
    'npm run build && npm run lint',
    `${BANNERS}sh: 1: biome: not found`,
    'npx biome check',
    'npm run lint',
    'npm run build',
  ],
])('one plan in which %j failed teaches its fix', async (command, output, fix, warned, spared) => {
  const history = new History();
  await history.plan(fails(command, output), ok(fix));
  const [match] = await history.check(warned);
  expect(match.pattern.preventive_checks).toEqual([
    expect.stringMatching(/^(?:Use|Run) .*; 1 plan\)\.$/),
  ]);
  expect(match.pattern.fixes[0].text).toBe(fix);
  expect(await history.check(spared)).toEqual([]);
});

test.each([
  [
    'cargo check --features full',
    "error: the package 'a' does not contain this feature: full",
    'cargo check --features all',
    'cargo check',
  ],
  [
    'go build ./it',
    'package a/it: build constraints exclude all Go files in /a/it',
    'go build -tags=it ./it',
    'go build ./...',
  ],
  ['cc a.c', "a.c:(.text+0x23): undefined reference to `sqrt'", 'cc a.c -lm', 'cc b.c'],
  ['./greet.sh', 'Pick a stage first', './greet.sh --stage dev', './greet.sh --stage live'],
  ['./greet.sh', 'usage: greet.sh STAGE', './greet.sh dev', './greet.sh live'],
])('%j, answered with %j, takes two plans with one fix', async (command, output, fix, spared) => {
  const history = new History();
  await history.plan(fails(command, output), ok(fix));
  expect(await history.check(command)).toEqual([]);
  await history.plan(fails(command, output), ok(fix));
  expect(await history.check(command)).toMatchObject([
    { pattern: { fixes: [{ text: fix, plans: 2 }], preventive_checks: [expect.any(String)] } },
  ]);
  expect(await history.check(spared)).toEqual([]);
});

test.each([
  ['an assertion', 'python3 check.py', 'AssertionError: 1 != 2'],
  ['a bug under test', 'npm test', 'TypeError: total is not a function', ok('npm run test:unit')],
  ['a conflict', 'git merge main', 'CONFLICT (content): Merge conflict in a.go'],
  ['an empty commit', 'git commit -m a', 'nothing to commit, working tree clean'],
  [
    'a line that the shell misread',
    'go build . && A=1 time cat a',
    "(eval):1: parse error near `time'",
  ],
  ['a bad script for sed', "sed -i 's/a/b' a.go", 'sed: 1: "s/a/b": unterminated substitute'],
  ['an outage that passed', 'git push', NO_DNS, ok('git fetch'), ok('git push')],
  ['an unclear end', './greet.sh', 'Bye'],
  [
    'one of two tasks that both ran',
    'npm run build; npm run lint',
    `${BANNERS}sh: 1: tsc: not found`,
  ],
])('%s is no lesson, however often it recurs', async (_, command, output, ...later) => {
  const history = new History();
  await history.plans(5, fails(command, output), ...later);
  expect(await history.check(command)).toEqual([]);
});

test('a registry that cannot be reached is not taken to lack the package', async () => {
  const history = new History();
  const offline = fails(
    'pip install rich',
    'WARNING: Retrying after Temporary failure in name resolution\nERROR: No matching distribution found for rich',
  );
  await history.plans(2, offline);
  expect(await history.check('pip install rich')).toEqual([]);
  for (const { pattern } of await history.service.list())
    expect(pattern).toContain('name resolution');
});

test('a dependency that one plan added to the project is taken to stay', async () => {
  const history = new History();
  const plan = [
    fails('node a.js', "Error: Cannot find module 'zod'"),
    ok('npm install zod'),
    ok('node a.js'),
  ];
  await history.plan(...plan);
  expect(await history.check('node a.js')).toEqual([]);
  await history.plan(...plan);
  expect(await history.check('node a.js')).toHaveLength(1);
});

test.each([
  ['git commit -m fix', 'error: the message names no ticket', 'git commit --no-verify -m fix'],
  [
    'git add dist',
    'The following paths are ignored by one of your .gitignore files:\ndist',
    'git add -f dist',
  ],
])('forcing %j through is taught only once approved', async (command, output, forced) => {
  const history = new History();
  await history.plans(3, fails(command, output), ok(forced));
  expect(await history.only()).toMatchObject({ status: 'pending', preventive_checks: [] });
  expect((await history.service.approve((await history.only()).id)).preventive_checks).toEqual([
    expect.stringMatching(/^Use `git \w+ (?:--no-verify|-f)`, not .*3 of 3 plans/),
  ]);
});

test('the next task tried is taught only if plans agree on it, when its name says nothing', async () => {
  const history = new History();
  const missing = fails('make proto', "make: *** No rule to make target 'proto'.  Stop.");
  await history.plan(missing, ok('make seed'));
  expect((await history.only()).preventive_checks).toEqual([]);
  await history.plans(2, missing, ok('make stubs'));
  expect((await history.only()).preventive_checks[0]).toContain('Use `make stubs`');
});

test("one plan's typo is warned of, but is no row of the report", async () => {
  const history = new History();
  await history.plan(notFound('gti status'), ok('git status'));
  expect(await history.check('gti log')).toHaveLength(1);
  expect((await history.service.report()).rows).toEqual([]);
});

test.each([
  [
    'web/',
    fails('cd app && npm test', 'bash: cd: app: No such file or directory'),
    ok('cd web && npm test'),
  ],
  [
    'a.yaml',
    fails('tool --config=a.yml', 'tool: a.yml: No such file or directory'),
    ok('tool --config=a.yaml'),
  ],
  [
    'tests',
    fails('pytest test/', 'ERROR: file or directory not found: test/'),
    ok('pytest tests/'),
  ],
  [
    undefined,
    fails('cat header.ts', 'cat: header.ts: No such file or directory'),
    ok('cat reader.ts'),
  ],
])('the path that was meant is %s', async (path, ...actions) => {
  const history = new History();
  await history.plan(...actions);
  const { kind, fixes } = await history.only();
  expect([kind, fixes.find(({ uncertain }) => !uncertain)?.text]).toEqual(['path', path]);
});

test('a path that one plan missed, with no fix, is kept out of briefs', async () => {
  const history = new History();
  await history.plan(fails('ls carts', "ls: cannot access 'carts': No such file or directory"));
  expect(await history.check('ls carts')).toHaveLength(1);
  expect((await history.service.match('Add carts', { project: 'shop' })).matches).toEqual([]);
  expect((await history.service.topLessons({ project: 'shop' })).matches).toEqual([]);
});

test('a missing file is no longer warned of once a later plan has made it', async () => {
  const history = new History();
  await history.plan(call('Read', { file_path: 'src/cart.ts' }, 'File does not exist.'));
  expect(await history.check('cat src/cart.ts')).toHaveLength(1);
  await history.plan(call('Write', { file_path: 'src/cart.ts', content: 'export {};' }));
  expect(await history.check('cat src/cart.ts')).toEqual([]);
});
