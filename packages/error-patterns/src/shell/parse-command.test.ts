import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommand } from '.';

const programs = (line) => parseCommand(line).map(({ program }) => program);

test('takes a line apart', () => {
  const [, build, tail] = parseCommand(
    `cd web && CI=1 ./bin/task build --mode=dev 'a b' 2>&1 >log | tail`,
  );
  expect(build).toEqual({
    program: 'task',
    typed: ['CI=1', './bin/task', 'build', '--mode=dev', "'a b'"],
    executable: './bin/task',
    wrappers: [],
    args: ['build', '--mode=dev', 'a b'],
    flags: ['--mode'],
    operands: ['build', 'a b'],
    env: { CI: '1' },
    cwd: 'web',
    stdin: null,
    writes: ['log'],
    reads: [],
    appends: false,
    needed_until: 0,
    piped_from: false,
    status_hidden: true,
    text: `CI=1 ./bin/task build --mode=dev 'a b' 2>&1 >log`,
  });
  expect(tail).toMatchObject({ piped_from: true, status_hidden: false });
});

test.each([
  ['sudo -u web timeout -s KILL 30 env A=1 make all', 'make', ['sudo', 'timeout', 'env']],
  ['/opt/venv/bin/python3.12 -u -m pytest -x', 'pytest', ['python3.12 -m']],
  ['uv run --with rich python -m mypy .', 'mypy', ['uv run', 'python -m']],
  ['npx -y -p typescript tsc', 'tsc', ['npx']],
  ['npm exec -- eslint .', 'eslint', ['npm exec']],
  [`bash -lc 'nice -n 5 go vet'`, 'go', ['bash -c', 'nice']],
  ['bash <<EOF\ncargo check\nEOF', 'cargo', ['bash -c']],
  ['python tool.py -m fast', 'python', []],
  ['command -v rg', 'command', []],
  ['env', 'env', []],
  ['sh release.sh -c prod', 'sh', []],
])('%s runs %s', (line, program, wrappers) => {
  expect(parseCommand(line)).toMatchObject([{ program, wrappers }]);
});

test('a here-document is input, not commands', () => {
  expect(parseCommand(`cat > a.sh <<'EOF'\r\nrm -rf x\r\nEOF\r\nls`)).toMatchObject([
    { program: 'cat', stdin: 'rm -rf x\n', writes: ['a.sh'] },
    { program: 'ls' },
  ]);
});

test('a subshell keeps its folder and variables to itself', () => {
  const commands = parseCommand('cd a; (cd b; export X=1; one); two; cd ../c; three; cd /d; four');
  expect(commands.filter(({ args }) => args.length === 0)).toMatchObject([
    { cwd: 'a/b', env: { X: '1' } },
    { cwd: 'a' },
    { cwd: 'c' },
    { cwd: '/d' },
  ]);
  expect(commands.at(-1)?.env).toEqual({});
});

test('looks into loops and conditions, but not into definitions or substitutions', () => {
  expect(programs('f() { a; }; for x in $(b); do if c; then d "$(e)"; fi; done')).toEqual([
    'c',
    'd',
  ]);
});

test.each([
  ['a && b', []],
  ['a; b', ['a']],
  ['a | b', ['a']],
  ['a && b || c', ['a', 'b']],
  ['a &', ['a']],
  ['set -euo pipefail; a | b; c', ['set']],
  [`bash -ec 'a; b' | c`, ['a', 'b']],
])('in %s the exit code can hide a failure of %j', (line, hidden) => {
  const commands = parseCommand(line).filter(({ status_hidden }) => status_hidden);
  expect(commands.map(({ program }) => program)).toEqual(hidden);
});

test('bad shell gives what can be made out', () => {
  expect(programs('make && echo "unclosed')).toEqual(['make', 'echo']);
  const pieces = fc.constantFrom(
    ...`( ) { } ' " \` $( \${ <<E E | && ; \n if do sh -c cd env a= \\ x`.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (line) => {
      for (const { text } of parseCommand(line.join(' '))) expect(text).not.toBe('');
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('substitutions nested absurdly deep end the line', () => {
  expect(programs(`a ${'$(b) '.repeat(99)}; c ${'$('.repeat(99)}x${')'.repeat(99)}; d`)).toEqual([
    'a',
    'c',
  ]);
});

test.each(['(', '{ ', '$(', 'if a; then ', 'env ', 'cd a; '])(
  'survives %j 20,000 times over',
  (piece) => {
    expect(parseCommand(`${piece.repeat(20_000)}ls`).length).toBeLessThanOrEqual(1000);
  },
);
