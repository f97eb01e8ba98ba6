import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findCauses, fingerprintFailure } from '.';

const causes = (output, command = 'make check') => findCauses({ command, exit_code: 1, output });
const main = (output, command?) => causes(output, command)[0];
const traceback = (last, source = 'run()') =>
  `Traceback (most recent call last):\n  File "/srv/job.py", line 7, in <module>\n    ${source}\n${last}`;

describe('set-up failures name the missing thing', () => {
  test.each([
    ['bash: line 3: shfmt: command not found', 'missing_command', 'shfmt'],
    ['./ci.sh: 2: shfmt: not found', 'missing_command', 'shfmt'],
    ['zsh:1: command not found: shfmt', 'missing_command', 'shfmt'],
    ['make: shfmt: No such file or directory', 'missing_command', 'shfmt'],
    ['/usr/bin/env: ‘ruby’: No such file or directory', 'missing_command', 'ruby'],
    ['/usr/bin/python3: No module named tox', 'missing_module', 'tox'],
    [traceback("ModuleNotFoundError: No module named 'a.b'"), 'missing_module', 'a.b'],
    [
      "Error: Cannot find module '@shop/db'\n    at load (node:internal:1:1)",
      'missing_module',
      '@shop/db',
    ],
    ['a.c:1:10: fatal error: zlib.h: No such file or directory', 'missing_module', 'zlib.h'],
    ['A.java:1: error: package org.slf4j does not exist', 'missing_module', 'org.slf4j'],
    [
      'm.go:4:2: no required module provides package a.io/b; to add it:',
      'missing_module',
      'a.io/b',
    ],
    ['npm error Missing script: "test:e2e"', 'missing_script', 'test:e2e'],
    [' ERR_PNPM_NO_SCRIPT  Missing script: test:e2e', 'missing_script', 'test:e2e'],
    [
      "* What went wrong:\nTask 'biuld' not found in root project 'shop'.",
      'missing_script',
      'biuld',
    ],
    ['error Command "fmt" not found.', 'missing_script', 'fmt'],
    ["make: *** No rule to make target 'docs'.  Stop.", 'missing_script', 'docs'],
    ["error: unknown option `frozen'", 'unknown_flag', '--frozen'],
    ["du: invalid option -- 'Z'", 'unknown_flag', '-Z'],
    [
      'ERROR: usage: pytest [options]\npytest: error: unrecognized arguments: --cov=app',
      'unknown_flag',
      '--cov',
    ],
    ['flag provided but not defined: -json', 'unknown_flag', '-json'],
    ['Error: unknown command "deplyo" for "ship"', 'unknown_subcommand', 'deplyo'],
    ['go biuld: unknown command', 'unknown_subcommand', 'biuld'],
    ["stat: cannot statx 'my notes.md': No such file or directory", 'missing_path', 'my notes.md'],
    [
      'cat: {hardwon:project}/a.yml: No such file or directory',
      'missing_path',
      '{hardwon:project}/a.yml',
    ],
    ["Error: Cannot find module './db'\n    at load (node:internal:1:1)", 'missing_path', './db'],
    ['deploy.sh: line 4: REGION: unbound variable', 'missing_setting', 'REGION'],
    ['Error: SHOP_TOKEN is not set', 'missing_setting', 'SHOP_TOKEN'],
    [traceback("KeyError: 'DSN'", 'os.environ["DSN"]'), 'missing_setting', 'DSN'],
    ['bash: ./gradlew: Permission denied', 'permission', './gradlew'],
  ])('%s', (output, category, subject) => {
    expect(main(output)).toMatchObject({ category, subject });
  });

  test('even from inside a test run', () => {
    const output = `___ ERROR collecting test_a.py ___\nE   ModuleNotFoundError: No module named 'lxml'\n1 error in 0.1s`;
    expect(main(output)).toEqual(
      expect.objectContaining(
        fingerprintFailure({ output: "E   ModuleNotFoundError: No module named 'lxml'" }),
      ),
    );
    expect(main(output).category).toBe('missing_module');
  });
});

describe('diagnostics have a rule and a place', () => {
  test.each([
    ["src/a.ts(4,9): error TS2532: Object is possibly 'undefined'.", 'TS2532', 'src/a.ts', 4],
    [
      "C:\\my app\\a.ts:4:9 - error TS2532: Object is possibly 'undefined'.",
      'TS2532',
      'C:\\my app\\a.ts',
      4,
    ],
    [
      '{hardwon:project}/a.py:2:1: E302 expected 2 blank lines, found 1',
      'E302',
      '{hardwon:project}/a.py',
      2,
    ],
    ['F401 [*] `os` imported but unused\n --> a.py:1:8', 'F401', 'a.py', 1],
    ['a.py:9: error: Missing return statement  [return]', 'return', 'a.py', 9],
    ['error[E0499]: cannot borrow `v` twice\n  --> src/lib.rs:12:5', 'E0499', 'src/lib.rs', 12],
    [
      'error: unneeded `return`\n --> a.rs:3:5\n  = help: see https://rust-lang.github.io/rust-clippy/master/index.html#needless_return',
      'clippy::needless_return',
      'a.rs',
      3,
    ],
    [
      "a.c:3:7: error: unused variable 'n' [-Werror=unused-variable]",
      '-Wunused-variable',
      'a.c',
      3,
    ],
    ['db.go:8:10: Error return value is not checked (errcheck)', 'errcheck', 'db.go', 8],
    [
      'In a.sh line 2:\nls $1\n   ^-- SC2086 (info): Double quote to prevent globbing.',
      'SC2086',
      'a.sh',
      2,
    ],
    ['a.ts:3:1 lint/style/useConst ━━━━━━', 'lint/style/useConst', 'a.ts', 3],
  ])('%s', (output, rule_id, file, line_number) => {
    expect(main(output)).toMatchObject({ category: 'diagnostic', rule_id, file, line_number });
  });

  test('the stylish layout gives each error under its file, and warnings only when they are all', () => {
    const warning = '/app/a.ts\n  1:1  warning  Unexpected console statement  no-console\n';
    const errors = `  9:3  error    Promises must be awaited      @typescript-eslint/no-floating-promises

/app/b c.ts
  2:7  error  Expected '===' and instead saw '=='  eqeqeq

✖ 3 problems (2 errors, 1 warning)`;
    expect(causes(warning + errors)).toMatchObject([
      { rule_id: '@typescript-eslint/no-floating-promises', file: '/app/a.ts', line_number: 9 },
      { rule_id: 'eqeqeq', file: '/app/b c.ts', line_number: 2 },
    ]);
    expect(causes(`${warning}ESLint found too many warnings (maximum: 0).`)).toMatchObject([
      { rule_id: 'no-console' },
    ]);
  });

  test('past a hundred causes, only a new rule adds one', () => {
    const many = Array.from({ length: 500 }, (_, line) => `a.py:${line + 1}:1: E501 line too long`);
    const found = causes([...many, 'b.py:1:1: F821 undefined name'].join('\n'));
    expect(found).toHaveLength(101);
    expect(found.at(-1)?.rule_id).toBe('F821');
  });
});

test.each([
  [
    '___ test_sum ___\nE   assert 1 == 2\nFAILED a.py::test_sum - assert 1 == 2\n1 failed in 0.1s',
    'test_sum',
  ],
  [
    `FAIL: test_sum (a.T.test_sum)\n${traceback('AssertionError: 1 != 2')}\nFAILED (failures=1)`,
    'test_sum',
  ],
  ['--- FAIL: TestSum (0.00s)\n    a_test.go:9: open x: no such file or directory', 'TestSum'],
  ['  ● cart › sums\n\n    expect(received).toBe(expected)', 'cart › sums'],
  [
    "---- sums stdout ----\nthread 'sums' panicked at a.rs:3:5:\nassertion `left == right` failed",
    'sums',
  ],
])('a red test is one cause: %s', (output, subject) => {
  expect(causes(output)).toMatchObject([{ category: 'test', subject }]);
});

test.each([
  [
    "git: 'comit' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tcommit",
    'commit',
  ],
  [
    'npm error Missing script: "tset"\nnpm error\nnpm error Did you mean this?\nnpm error   npm test # Test',
    'npm test',
  ],
  [
    "error: unexpected argument '--relase' found\n\n  tip: a similar argument exists: '--release'",
    '--release',
  ],
  ["a.c:1:1: error: 'cnt' undeclared; did you mean 'count'?", 'count'],
  [
    "a.c:1:1: error: 'x' undeclared\na.c:2:1: error: 'cnt' undeclared; did you mean 'count'?",
    undefined,
  ],
])('takes the suggestion of %s', (output, suggestion) => {
  expect(main(output).suggestion).toBe(suggestion);
});

test('the last exception of a chain leads, and the others follow', () => {
  const output = `${traceback("KeyError: 'a'")}\n\nDuring handling of the above exception, another exception occurred:\n\n${traceback('shop.NoStock: sold out')}`;
  expect(causes(output).map(({ kind }) => kind)).toEqual(['NoStock', 'KeyError']);
});

test.each([
  'ERROR could not reach the cache',
  '[ERROR] could not reach the cache',
  'Cannot reach the cache, continuing',
  'checked 9 files: 0 errors',
  'a.c:1:1: warning: unused variable [-Wunused]',
  '✓ throws Error: invalid input',
  '+ echo "error: not really"',
])('%s does not outrank a plain complaint', (noise) => {
  expect(main(`${noise}\nNo stash entries found.\nmake: *** [Makefile:2: a] Error 1`).line).toBe(
    'No stash entries found.',
  );
});

test('blames the program that the output names, or else the one that did the work', () => {
  expect(main('rm: cannot remove: Is a directory', 'rm a; python x.py').program).toBe('rm');
  expect(main('a.ts(1,1): error TS1005: x', 'cd web && npx tsc | head').program).toBe('tsc');
  expect(main("error: unknown option `fast'", 'git gc --fast && make').program).toBe('git');
});

test("a parent's exception leads only when its child said nothing", () => {
  const parent = traceback(
    "subprocess.CalledProcessError: Command 'x' returned non-zero exit status 1.",
  );
  expect(main(parent).kind).toBe('CalledProcessError');
  expect(main(`fatal: bad revision 'a'\n${parent}`).kind).toBe('bad revision');
});

test('a failure that states no cause is unknown', () => {
  expect(findCauses({ command: 'cd a && ./check', exit_code: 3, output: '' })).toEqual([
    {
      kind: 'check: exit 3',
      signature: 'check: exit 3',
      line: '',
      category: 'unknown',
      program: 'check',
    },
  ]);
  expect(main('数据库已关闭\nmake: *** [Makefile:2: a] Error 1')).toMatchObject({
    category: 'unknown',
    kind: '数据库已关闭',
  });
});

test('colour, line endings and log prefixes change nothing', () => {
  const output = traceback("ImportError: cannot import name 'a' from 'b'");
  const prefixes = [
    '',
    '2026-01-31T09:30:00.1Z ',
    'api-1  | ',
    '#7 0.41 ',
    '[lint] ',
    'web:build: ',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...prefixes),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      (prefix, end, colour) => {
        const lines = output
          .split('\n')
          .map((line) => prefix + (colour ? `\x1b[1;31m${line}\x1b[m\x1b[K` : line));
        expect(causes(`\ufeff${lines.join(end)}${end}`)).toEqual(causes(output));
      },
    ),
    { seed: 1 },
  );
});

test('output that is not text is refused by name', () => {
  expect(() => fingerprintFailure({ output: Buffer.from('a') })).toThrow('output must be text');
});

test('any output has a cause with a kind', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', 'error: ', 'a.c:1:1: ', "'", 'Error: ', '  '),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { kind, signature } = main(pieces.join(''));
      expect(kind).not.toBe('');
      expect(signature.startsWith(kind)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('finds a cause in the middle of megabytes', () => {
  const log = `${'compiling a module\n'.repeat(30_000)}${'x'.repeat(1_000_000)}\n`;
  expect(main(`${log}a.go:3:2: undefined: total\n${log}`).line).toBe('a.go:3:2: undefined: total');
});

// Stored patterns hold these. If one has to change, FINGERPRINT_VERSION goes up.
test.each([
  ['sh: 1: jq: not found', 'sh: command not found | jq'],
  ['python: No module named tox', 'ModuleNotFoundError | tox'],
  ["a.ts(1,1): error TS2304: Cannot find name 'x'.", "js: TS2304 | Cannot find name 'x'."],
  [
    'Error: listen EADDRINUSE: address already in use :::3000',
    'Error: EADDRINUSE | listen EADDRINUSE: address already in use :::N',
  ],
  [
    "fatal: Unable to create '/tmp/a 1/.git/index.lock': File exists.",
    "unable to create: file exists | Unable to create 'index.lock': File exists.",
  ],
])('version 1 signs %s', (output, signature) => {
  expect(fingerprintFailure({ output }).signature).toBe(signature);
});

test.each([
  [
    "Cart.cs(3,9): error CS0103: The name 'x' does not exist [/srv/a.csproj]",
    { rule_id: 'CS0103', file: 'Cart.cs', category: 'diagnostic' },
  ],
  ['  Failed Shop.CartTests.Sums [12 ms]', { category: 'test', subject: 'Shop.CartTests.Sums' }],
  [
    'a.ts:4:3 lint/style/useConst  FIXABLE  ━━━━\n\n  × Use const.',
    { rule_id: 'lint/style/useConst', line: '× Use const.' },
  ],
  [
    'a.ts format ━━━━\n\n  × Formatter would have printed:',
    { kind: 'not formatted', file: 'a.ts' },
  ],
  ['fish: Unknown command: rg', { category: 'missing_command', subject: 'rg' }],
  [
    "rg : The term 'rg' is not recognized as the name of a cmdlet",
    { category: 'missing_command', subject: 'rg' },
  ],
  [
    'An error occurred (AccessDenied) when calling the ListBuckets operation: No',
    { kind: 'aws: AccessDenied' },
  ],
  ['** (Mix) The task "tset" could not be found', { category: 'missing_script', subject: 'tset' }],
  ['Could not open input file: artisan', { category: 'missing_path', subject: 'artisan' }],
])('a toolchain reads %j', (output, expected) => {
  expect(causes(output)).toMatchObject([expected]);
});

test.each([
  ['cd web && tox -q', 127, 'bash: Zeile 1: tox: Befehl nicht gefunden'],
  ['tox -q', 127, 'zsh:1: 找不到命令：tox'],
  ['tox -q &>/dev/null; echo rc=$?', 0, 'rc=127'],
])('exit 127 names the missing program of %s', (command, exit_code, output) => {
  const english = findCauses({ command: 'tox', exit_code: 127, output: 'sh: 1: tox: not found' });
  expect(findCauses({ command, exit_code, output })).toMatchObject([
    { category: 'missing_command', subject: 'tox', signature: english[0].signature },
  ]);
});

test.each([
  [2, 'error: request failed with status 403', 'error: request failed with status 502'],
  [1, 'error: pod "api-66b6c48dd5-qpxvz" is gone', 'error: pod "api-fb45c7d9b-2hzwk" is gone'],
  [1, 'error: job-Xk3fQ9 is stuck', 'error: job-a8Lp2z is stuck'],
  [2, 'error: hash-sha256 is unknown', 'error: hash-base64url is unknown'],
])('%i signatures: %s, %s', (count, ...outputs) => {
  expect(new Set(outputs.map((output) => causes(output)[0].signature)).size).toBe(count);
});
