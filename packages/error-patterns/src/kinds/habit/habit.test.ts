import { describe, expect, test } from '@jest/globals';
import { edit, fails, History, ok } from '../../history.fixture';

const adviceOf = (matches) =>
  matches.flatMap(({ pattern }) => pattern.preventive_checks).join('\n');

test.each([
  // A slip and the shell's error, with `%` for the program; a call to warn of; and calls to spare.
  [
    '% https://a.example.com/?page=2',
    'zsh: no matches found: https://a.example.com/?page=2',
    'grep -r x --include=*.ts',
    ["grep -r x --include='*.ts'", 'ls src/*.ts', 'ls log[0-9]'],
  ],
  [
    '% shop[dev]',
    '(eval):1: no matches found: shop[dev]',
    'cat app/[...slug]/page.tsx',
    ['cat "app/[id]/page.tsx"', 'test -f a && [ -d b ]'],
  ],
  [
    '% app/(auth)/page.tsx',
    "bash: -c: line 1: syntax error near unexpected token `('",
    'wc app/(shop)/a.tsx',
    ["wc 'app/(shop)/a.tsx'", 'ls app/', '(cd app && ls)'],
  ],
  [
    '% a; echo ====',
    'zsh:1: === not found',
    'echo == done',
    ['echo "== done"', 'pip install a==1'],
  ],
  [
    '% "done!now"',
    'bash: !now: event not found',
    'echo "hi!there"',
    ["echo 'hi!there'", 'test a != b'],
  ],
])(
  '%j, which the shell answers with %j, is one lesson for all programs',
  async (slip, error, warned, spared) => {
    const history = new History();
    await history.plan(fails(slip.replace('%', 'head'), error));
    expect(await history.check(warned)).toEqual([]);
    for (const program of ['wget', 'plotz'])
      await history.plan(fails(slip.replace('%', program), error));

    expect(await history.only()).toMatchObject({ kind: 'habit', plans: 3 });
    expect(await history.check(warned)).toMatchObject([{ blocking: false }]);
    expect(adviceOf(await history.check(warned))).toMatch(/quot.*3 plans\)\.$/i);
    for (const line of spared) expect(await history.check(line)).toEqual([]);
  },
);

test.each([
  ['status=$(make); echo $status', 'zsh:1: read-only variable: status', 'other names'],
  ['for path in a b; do wc $path; done', 'zsh:1: command not found: wc', 'variable `path`'],
  ['[[ -f a ]] && make', 'sh: 1: [[: not found', 'POSIX'],
])(
  '%j is told of at the start and after the failure, and blames no program',
  async (line, error, advice) => {
    const history = new History();
    await history.plan(fails(line, error));
    expect(adviceOf((await history.plan(fails(line, error))).guidance.matches)).toContain(advice);
    expect(adviceOf(await history.brief())).toContain(advice);
    expect(await history.check('wc a && make')).toEqual([]);
  },
);

test('one error that one change mends under several programs is one lesson', async () => {
  const history = new History();
  for (const line of ['plotz draw', 'ferry send', 'quill sync'])
    await history.plan(
      fails(line, 'Error: cannot open a display on this host'),
      ok(`HEADLESS=1 ${line}`),
    );
  expect(adviceOf(await history.check('ferry send'))).toBe(
    'Put `HEADLESS=1` before the command (it fails otherwise; 3 of 3 plans).',
  );
  expect((await history.service.report()).rows).toHaveLength(1);
});

describe('a step that a check keeps needing', () => {
  const UNFORMATTED = fails(
    'cargo fmt --check',
    'Diff in /srv/src/a.rs:3:\n-fn a( ) {}\n+fn a() {}',
  );
  const STALE = fails(
    'npm run typecheck',
    "src/a.ts(3,1): error TS2339: Property 'tax' does not exist on type 'Order'.",
  );
  const habits = async (history) =>
    (await history.service.list()).filter(({ kind }) => kind === 'habit');

  test.each([
    [UNFORMATTED, 'cargo fmt', 'Run `cargo fmt` before `cargo fmt --check`'],
    [
      fails('make lint', 'would reformat a.py\n1 file would be reformatted.'),
      'black a.py',
      'Run `black` before `make lint`',
    ],
    [STALE, 'npx prisma generate', 'Run `npx prisma generate` before `npm run typecheck`'],
    [
      fails('go test ./...', '--- FAIL: TestPage (0.00s)\nFAIL'),
      'make build',
      'Run `make build` before `go test`',
    ],
    [
      fails('git commit -m a', '[warn] a.ts\nhusky - pre-commit script failed'),
      'npm run format',
      'Run `npm run format` before `git commit`',
    ],
  ])('is learned from %j', async (red, step, advice) => {
    const history = new History();
    await history.plans(3, red, ok('git diff'), ok(step), ok(red.command));
    expect(await history.check(red.command)).toMatchObject([{ blocking: false }]);
    expect(adviceOf(await history.check(red.command))).toContain(advice);
    expect(await history.check(`${step} && ${red.command}`)).toEqual([]);
  });

  test.each([
    ['the code was edited too', [ok('npx prisma generate'), edit('src/a.ts'), ok(STALE.command)]],
    ['the check stayed red', [ok('npx prisma generate'), STALE]],
    ['the step is no known preparation', [ok('git stash'), ok(STALE.command)]],
  ])('is not learned when %s', async (_, later) => {
    const history = new History();
    await history.plans(4, STALE, ...later);
    expect(await habits(history)).toEqual([]);
  });

  test('moves from the call to the brief when the check often passes without it', async () => {
    const history = new History();
    for (let round = 0; round < 3; round++) {
      await history.plan(UNFORMATTED, ok('cargo fmt'));
      await history.plans(2, ok(UNFORMATTED.command));
    }
    expect(await history.check(UNFORMATTED.command)).toEqual([]);
    expect(adviceOf(await history.brief())).toContain('Run `cargo fmt` before');
    expect(adviceOf((await history.plan(UNFORMATTED)).guidance.matches)).toContain(
      'Run `cargo fmt`',
    );

    await history.plans(10, ok(UNFORMATTED.command));
    expect(await history.only()).toMatchObject({ status: 'retired' });
  });
});
