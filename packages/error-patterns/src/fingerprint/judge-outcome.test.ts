import { expect, test } from '@jest/globals';
import { judgeOutcome, unprovenCommands } from '.';

const CRASH = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nKeyError: 1';
const GUIDANCE =
  'PREVENTIVE GUIDANCE\n- "sh: 1: tox: not found" (seen twice)\n  → "error: use nox"';

test.each([
  ['failed', 'python a.py 2>&1 | tail -3', CRASH],
  ['failed', 'python a.py; git diff', CRASH],
  ['failed', 'python a.py > log 2>&1; tail log', CRASH],
  ['failed', 'pytest -q | tail -1', '2 failed, 40 passed in 1.20s'],
  ['failed', 'go test ./... | tail', 'FAIL\tshop/cart\t0.1s\nok  \tshop/db\t0.1s'],
  ['failed', 'npm run lint || true', 'npm error Missing script: "lint"'],
  ['failed', 'mvn -q verify | tail', '[ERROR] Unknown lifecycle phase "verfy". -> [Help 1]'],
  ['failed', 'cat a.yml | head', 'cat: a.yml: No such file or directory'],
  ['failed', 'rg total | head', 'bash: line 1: rg: command not found'],
  ['failed', 'git log nope | head', "fatal: ambiguous argument 'nope': unknown revision"],
  ['failed', 'python3 -m tox | tail', '/usr/bin/python3: No module named tox'],
  ['failed', 'wc -l *.md | sort', 'zsh:1: no matches found: *.md'],
  ['failed', 'bat -Z a.md | head', "error: unexpected argument '-Z' found"],
  ['failed', 'deno task tset | tail', 'Task not found: tset'],
  ['failed', 'dotnet build | tail -3', '    1 Error(s)\n\nTime Elapsed 00:00:08.01'],
  ['failed', 'make | tail -1', 'make: *** [Makefile:4: all] Error 2'],
  ['failed', './gradlew check | tail -2', 'BUILD FAILED in 3s'],
  ['failed', 'yarn build >/dev/null; echo "exit: $?"', 'exit: 2'],
  ['failed', 'quill send | tail; echo ${PIPESTATUS[0]}', 'E17\n3'],
  ['ok', 'quill send; echo "exit: $?"', 'exit: 0'],
  ['ok', 'grep -q a b; echo $?', '1'],
  ['ok', 'cat ci.log | tail -1', 'make: *** [Makefile:4: all] Error 2'],
  ['ok', 'python a.py', CRASH],
  ['ok', 'set -o pipefail; python a.py | tail', CRASH],
  ['ok', 'cat crash.log | tail', CRASH],
  ['ok', 'cat crash.log; mkdir out', CRASH],
  ['ok', 'cat ci.log | head', 'sh: 1: tox: not found'],
  ['ok', 'grep -rn Error src | head', 'src/a.ts:3:9: error: cannot happen'],
  ['ok', 'git log -1 --format=%B | head', 'error: handle a missing file'],
  ['ok', 'docker logs api | tail', CRASH],
  ['ok', 'find / -name a | head', 'find: ‘/root’: Permission denied\n/srv/a'],
  ['ok', 'make; echo "error: none"', 'error: none'],
  ['ok', 'pytest -s | tail', `${CRASH}\n3 passed in 0.1s`],
  ['ok', 'make | tail', 'a.c:1:1: warning: unused variable [-Wunused]\nbuilt with 0 errors'],
  ['ok', './report | tail', 'summary: 3 invoices are missing'],
  ['ok', './brief | tail', GUIDANCE],
])('exit 0 is %s for %s', (outcome, command, output) => {
  expect(judgeOutcome({ command, exit_code: 0, output })).toBe(outcome);
});

test.each([
  ['ok', 'cd src && grep -r total .', 1, ''],
  ['ok', 'grep -c total a', 1, '0'],
  ['ok', 'diff a b', 1, '1c1\n< error: a\n> error: b'],
  ['ok', 'which tox', 1, ''],
  ['ok', 'git log | head -1', 141, 'commit 1'],
  ['unknown', 'pytest | grep FAILED', 1, ''],
  ['unknown', 'test -f a && make', 1, ''],
  ['failed', 'grep total a', 2, 'grep: a: No such file or directory'],
  ['failed', 'make && grep ok log', 1, 'something broke'],
  ['failed', './check', 1, ''],
  ['failed', 'tox', 127, `sh: 1: tox: not found\n${GUIDANCE}`],
  ['refused', 'npm start', 130, '^C'],
  ['unknown', 'make', null, 'done'],
  ['failed', 'python a.py', null, CRASH],
  ['failed', 'make', null, 'Exit code 2\ndone'],
  ['ok', 'grep a b', null, 'Exit code 1'],
])('%s for %s with exit %s', (outcome, command, exit_code, output) => {
  expect(judgeOutcome({ command, exit_code, output })).toBe(outcome);
});

test.each([
  "The user doesn't want to proceed with this tool use.",
  '[Request interrupted by user for tool use]',
  '<tool_use_error>Sibling tool call errored</tool_use_error>',
  'Permission to use Bash with command rm has been denied.',
  'exec command rejected by user',
  `${GUIDANCE}\nRun it again to go ahead.`,
])('a reported error is a refusal: %s', (output) => {
  expect(judgeOutcome({ command: 'rm a', outcome: 'failed', output })).toBe('refused');
  expect(judgeOutcome({ command: 'cat a', exit_code: 0, output })).toBe('ok');
});

test('what the source says stands, unless a pipe misled it', () => {
  expect(judgeOutcome({ command: 'make', exit_code: 0, outcome: 'refused' })).toBe('refused');
  expect(judgeOutcome({ command: 'make', exit_code: 0, outcome: 'failed' })).toBe('failed');
  expect(judgeOutcome({ command: 'make', exit_code: 2, outcome: 'ok' })).toBe('ok');
  expect(judgeOutcome({ outcome: 'ok', output: CRASH })).toBe('ok');
  expect(judgeOutcome({ outcome: 'failed', output: 'File does not exist.' })).toBe('failed');
  expect(judgeOutcome({ command: 'python a.py | tail', outcome: 'ok', output: CRASH })).toBe(
    'failed',
  );
});

test.each([
  [
    'dotnet test',
    'Failed!  - Failed:     1, Passed:     9, Skipped:     0, Total:    10',
    'Passed!  - Failed:     0, Passed:    10',
  ],
  [
    'dotnet test',
    'Test summary: total: 10, failed: 1, succeeded: 9',
    'Test summary: total: 10, failed: 0, succeeded: 10',
  ],
  ['dotnet build', 'Build FAILED.', 'Build succeeded.'],
  ['bun test', ' 9 pass\n 1 fail', ' 10 pass\n 0 fail'],
  ['deno test', 'FAILED | 9 passed | 1 failed (8ms)', 'ok | 10 passed | 0 failed (8ms)'],
  ['npx playwright test', '  1 failed\n  9 passed (3s)', '  10 passed (3s)'],
  [
    'bin/rails test',
    '10 runs, 12 assertions, 0 failures, 1 errors',
    '10 runs, 12 assertions, 0 failures, 0 errors',
  ],
  ['vendor/bin/phpunit', 'Tests: 10, Assertions: 12, Failures: 1.', 'OK (10 tests, 12 assertions)'],
  [
    'swift test',
    '\t Executed 10 tests, with 1 failure (0 unexpected)',
    '\t Executed 10 tests, with 0 failures (0 unexpected)',
  ],
  ['mix test', '10 tests, 1 failure', '10 tests, 0 failures'],
  ['flutter test', '00:02 +9 -1: Some tests failed.', '00:02 +10: All tests passed!'],
])('behind a pipe, %s is judged by its summary', (runner, red, green) => {
  const judge = (output: string) =>
    judgeOutcome({ command: `${runner} | tail`, exit_code: 0, output });
  expect([judge(red), judge(`error: provoked by a test\n${green}`)]).toEqual(['failed', 'ok']);
});

test.each([
  [[0], 'quill send | tail', 'E17 bad input'],
  [[0], 'quill send > /dev/null 2>&1; echo done', 'done'],
  [[0], 'quill send | tail -1', '   at Quill.Send(Draft draft)'],
  [[0], 'quill send | grep sent', ''],
  [[], 'quill send | tail', 'sent 2 drafts'],
  [[], 'quill send > log; tail log', 'sent 2 drafts'],
  [[], 'quill send > /dev/null; echo $?', '0'],
  [[], 'quill send', 'E17 bad input'],
  [[], 'pytest | grep passed', '3 passed in 0.1s'],
])('commands %j of %s may have failed unseen', (places, line, output) => {
  expect(unprovenCommands(line, output)).toEqual(places);
});
