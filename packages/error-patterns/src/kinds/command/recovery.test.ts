import { PROJECT_PLACEHOLDER } from '@hardwon/core-types';
import { describe, expect, test } from '@jest/globals';
import { edit, fails, History, notFound, ok } from '../../history.fixture';

const noScript = (name) => fails(`npm run ${name}`, `npm error Missing script: "${name}"`);
const noModule = (command, name) => fails(command, `/usr/bin/python: No module named ${name}`);
const RED = 'FAILED tests/test_a.py::test_sum - assert 3 == 4\n=== 1 failed in 0.1s ===';

async function fixAfter(...actions) {
  const history = new History();
  await history.plan(...actions);
  return (await history.service.list()).flatMap(({ fixes }) =>
    fixes.map(({ kind, text }) => `${kind}: ${text}`),
  );
}

test.each([
  [
    'instead: python -m unittest',
    notFound('pytest'),
    ok('python -m unittest', 'Ran 2 tests\n\nOK'),
  ],
  ['instead: python -m pytest -q', notFound('pytest -q'), fails('python -m pytest -q', RED)],
  ['instead: python3 app.py', notFound('python app.py'), ok('which python3'), ok('python3 app.py')],
  ['instead: pnpm install', notFound('yarn install'), ok('pnpm install')],
  ['instead: pnpm install', notFound('yarn'), ok('pnpm install')],
  ['instead: pnpm run seed', notFound('yarn seed'), ok('pnpm run seed')],
  ['instead: npx tsc -b', notFound('tsc -b'), ok('npx tsc -b 2>&1 | tail')],
  ['instead: grep -rn total src', notFound('rg total src'), ok('ls src'), ok('grep -rn total src')],
  ['instead: gtimeout 5 make', notFound('timeout 5 make'), ok('gtimeout 5 make')],
  ['instead: make', notFound('timeout 5 make'), ok('make')],
  ['instead: docker compose up -d', notFound('docker-compose up -d'), ok('docker compose up -d')],
  ['instead: npm test', noScript('tset'), ok('npm test')],
  ['instead: npm run test:unit', noScript('test'), ok('npm run'), ok('npm run test:unit')],
  ['instead: npm run db:migrate', noScript('migrate'), ok('npm run db:migrate')],
  [
    'instead: git diff main',
    fails('git diff master', "fatal: bad revision 'master'", 128),
    ok('git diff main'),
  ],
  ['instead: npm run greet', noScript('hello'), ok('npm run greet')],
  ['instead: cd web && npm run build', noScript('build'), ok('cd web && npm run build')],
  ['instead: npm run build -w web', noScript('build'), ok('npm run build -w web')],
  [
    'instead: bash deploy.sh',
    fails('./deploy.sh', 'bash: ./deploy.sh: Permission denied', 126),
    ok('bash deploy.sh'),
  ],
  [
    'instead: grep -oE x a.txt',
    fails('grep -oP x a.txt', 'grep: invalid option -- P', 2),
    ok('grep -oE x a.txt'),
  ],
  [
    'instead: API_URL=x node run.js',
    fails('node run.js', 'Error: API_URL is not set'),
    ok('API_URL=x node run.js'),
  ],
  [
    'first: pip install pytest',
    notFound('pytest'),
    ok('pip install pytest'),
    ok('export A=1'),
    ok('pytest'),
  ],
  [
    'first: chmod +x go.sh',
    fails('./go.sh', 'bash: ./go.sh: Permission denied', 126),
    ok('chmod +x go.sh && ./go.sh'),
  ],
  ['first: npm ci', fails('npm test', 'sh: 1: jest: not found', 127), ok('npm ci'), ok('npm test')],
  [
    'first: source .venv/bin/activate',
    notFound('ruff check'),
    ok('source .venv/bin/activate && ruff check'),
  ],
  [
    'first: npm run build',
    fails('cat dist/a.js', 'cat: dist/a.js: No such file or directory'),
    ok('npm run build'),
    ok('cat dist/a.js'),
  ],
])('the fix is %s', async (expected, ...actions) => {
  expect(await fixAfter(...actions)).toEqual([expected]);
});

test.each([
  ['the unchanged command', notFound('pytest'), ok('pytest')],
  [
    'a look at the same file',
    notFound('pytest a.py'),
    ok('cat a.py'),
    ok('git diff a.py'),
    ok('rm a.py'),
  ],
  ['another job on the same file', notFound('black a.py'), ok('pytest a.py')],
  ['another script', noScript('deploy'), ok('npm test')],
  ['a question about a version', notFound('psql --version'), ok('node --version')],
  [
    'another package',
    fails('pip install lxmlx', 'ERROR: No matching distribution found for lxmlx'),
    ok('pip install rich'),
  ],
  [
    'a run of no tests',
    notFound('pytest a.py'),
    ok('python -m unittest a.py', 'Ran 0 tests in 0.0s\n\nOK'),
  ],
  ['a test file with no runner', notFound('pytest test_a.py'), ok('python test_a.py')],
  ['a rehearsal', noScript('build'), ok('make -n build')],
  [
    'a script of its own',
    notFound('pytest'),
    ok("cat > test_x.py <<'E'\nE\npython test_x.py", 'ok'),
  ],
  ['a command whose failure is hidden', notFound('pytest'), ok('tox 2>/dev/null || true')],
  ['a command that came much later', notFound('pytest'), ...Array(20).fill(ok('ls')), ok('tox')],
])('%s is no fix', async (_, ...actions) => {
  expect(await fixAfter(...actions)).toEqual([]);
});

describe('a warning', () => {
  test.each([
    [notFound('pytest'), 'timeout 9 pytest -x | tail', 'python -m pytest'],
    [notFound('pytest'), 'bash -c "cd a && pytest"', 'pip install pytest && pytest'],
    [notFound('pytest'), 'A=1 pytest', 'pytest || tox'],
    [notFound('python a.py'), 'python -m http.server', 'python3 a.py'],
    [
      noModule('python -m yaml', 'yaml'),
      'python3 -c "import os, yaml.nodes"',
      '.venv/bin/python -m yaml',
    ],
    [noModule('python -m yaml', 'yaml'), "python - <<'E'\nimport yaml\nE", 'uv run python -m yaml'],
    [noScript('build'), 'npm run --silent build', 'cd web && npm run build'],
    [
      fails('python -m pytest --cov', 'pytest: error: unrecognized arguments: --cov', 4),
      'pytest -q --cov=src',
      'pytest -q',
    ],
    [fails('make', 'sh: 1: protoc: not found', 2), 'make -j4', 'make clean'],
    [
      fails(
        'npx jest --watchall',
        '● Unrecognized CLI Parameter:\n\n  Unrecognized option "watchall".',
      ),
      'jest --watchall',
      'npx jest',
    ],
    [noScript('test'), 'npm test', 'npm test --workspace web'],
    [
      fails('git gc --dry-run', "error: unknown option `dry-run'", 129),
      'git -C x gc --auto --dry-run',
      'git push --dry-run',
    ],
  ])('after %j is given for %j, not for %j', async (failure, warned, spared) => {
    const history = new History();
    await history.plan(failure);
    expect(await history.check(warned)).toHaveLength(1);
    expect(await history.check(spared)).toEqual([]);
    expect(await history.check({ command: warned, project: 'blog' })).toEqual([]);
  });

  test('waits for several plans when the error names nothing, and spares the mended command', async () => {
    const history = new History();
    const plan = [
      fails('npm install', 'npm error ERESOLVE unable to resolve dependency tree'),
      ok('npm install --install-links'),
    ];
    await history.plan(...plan);
    expect(await history.check('npm install')).toEqual([]);
    await history.plan(...plan);
    expect(await history.check('npm install')).toHaveLength(1);
    expect(await history.check('npm install --install-links')).toEqual([]);
  });

  test('spreads to any operand once several have failed alike', async () => {
    const history = new History();
    for (const name of ['a', 'b', 'c']) {
      expect(await history.check('pytest z.py')).toEqual([]);
      await history.plan(
        noModule(`pytest ${name}.py`, 'app'),
        ok(`PYTHONPATH=. pytest ${name}.py`),
      );
    }
    expect(await history.check('pytest z.py')).toMatchObject([{ blocking: true }]);
    expect(await history.check('PYTHONPATH=src pytest z.py')).toEqual([]);
  });

  test('reaches a subfolder without blocking, until the command is seen to work there', async () => {
    const history = new History();
    const below = { ...ok('npm run tset'), cwd: `${PROJECT_PLACEHOLDER}/web` };
    await history.plans(3, noScript('tset'), ok('npm test'));
    expect(await history.check(below)).toMatchObject([{ blocking: false }]);
    await history.plans(2, below);
    expect(await history.check(below)).toEqual([]);
    expect(await history.check('npm run tset')).toMatchObject([{ blocking: true }]);
  });

  test('is withdrawn when the plan itself adds what was missing', async () => {
    const history = new History();
    await history.plan(noScript('seed'), edit('package.json'), ok('npm run seed'));
    expect(await history.check('npm run seed')).toEqual([]);
  });

  test("is never learned from a plan's own scratch script", async () => {
    const history = new History();
    const output = "Traceback (most recent call last):\nModuleNotFoundError: No module named 'app'";
    await history.plans(4, fails("cat > try.py <<'E'\nimport app\nE\npython try.py", output));
    expect(await history.service.list()).toEqual([]);
  });
});
