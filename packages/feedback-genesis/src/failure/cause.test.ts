import { expect, test } from '@jest/globals';
import { findCause, showsCause } from './cause';

test.each([
  [
    '/a/b.js:2\n  throw new Error("no rye");\n  ^\n\nError: no rye\n    at f (/a/b.js:2:9)\n\nNode.js v20.1.0',
    'Error: no rye',
  ],
  [
    'Traceback (most recent call last):\n  File "a.py", line 1\n    raise KeyError(k)\nKeyError: \'rye\'',
    "KeyError: 'rye'",
  ],
  [
    "cc -c a.c\n\x1b[1ma.c:3:1: error: expected ';'\x1b[0m\nmake: *** [a.o] Error 1",
    "a.c:3:1: error: expected ';'",
  ],
  [
    'AssertionError [ERR_ASSERTION]: Expected values to be equal:\n\n4 !== 5',
    'AssertionError [ERR_ASSERTION]: Expected values to be equal:\n4 !== 5',
  ],
  ['weighing\n磨盘卡住了\n→ Run: mill oil', '磨盘卡住了'],
  ["make: *** No rule to make target 'rye'.", "make: *** No rule to make target 'rye'."],
  [
    'a.c: undefined reference to `rye`\ncollect2: error: ld returned 1 exit status',
    'a.c: undefined reference to `rye`',
  ],
  ['\n', undefined],
])('the cause of %j', (output, cause) => {
  expect(findCause(output)).toBe(cause);
});

test.each([
  ['2026-03-01T09:00:00Z failed after 1.2s', '2026-04-17T23:59:01Z failed after 340ms'],
  ["cannot open '/home/kim/mill/bins/rye.ini'", "cannot open '{project}/bins/rye.ini'"],
  ['connect ECONNREFUSED 127.0.0.1:41234', 'connect ECONNREFUSED 127.0.0.1:52001'],
  ['worker 4121 died at a.js:1200', 'worker 9930 died at a.js:1310'],
  ['cannot open /tmp/mill-a81Bq', 'cannot open /tmp/mill-Zk20x'],
  ['src/a.ts:12:5 error TS2304', 'src/a.ts:40:1 error TS2304'],
  [
    'job 0b9c1d7e-55a1-4c0e-9a77-3f2d8e6b4c10 died (pid 412)',
    'job 1c2d3e4f-0000-4c0e-9a77-aaaaaaaaaaa1 died (pid 77)',
  ],
])('%s is the same failure as %s', (cause, output) => {
  expect(showsCause(`starting\n${output}`, cause)).toBe(true);
});

test.each([
  ['HTTP 404', 'HTTP 500'],
  ['error TS2304', 'error TS2322'],
  ['cannot open /srv/rye.ini', 'cannot open /srv/oat.ini'],
  ['Error: expected 1', 'Error: expected 12'],
])('%s is not %s', (cause, output) => {
  expect(showsCause(output, cause)).toBe(false);
});
