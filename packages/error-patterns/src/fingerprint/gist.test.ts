import { expect, test } from '@jest/globals';
import { gistOf } from './gist';

/** Each row is one error in several guises, and no two rows are the same error. */
const ERRORS = [
  ['table users already exists', 'table "my table" already exists (1)', 'table key already exists'],
  ['no such table: users', 'no such table: main.column'],
  ['no such column: total', 'no such column: table'],
  ['cart.items.map is not a function', 'value is not a function', 'go is not a function'],
  ['cart is not iterable', 'member is not iterable'],
  [
    "f() missing 1 required positional argument: 'a'",
    "g() missing 2 required positional arguments: 'a' and 'b'",
  ],
  [
    'variable key might not have been initialized',
    'variable total might not have been initialized',
  ],
  [
    'incompatible types: Object cannot be converted to int',
    'incompatible types: int cannot be converted to Key',
  ],
  ["cannot remove 'a': Is a directory", 'cannot remove ‘b c’: Is a directory'],
  ["cannot remove 'a': Permission denied", "cannot remove 'it's': Permission denied"],
  ["No rule to make target 'a'.  Stop.", "No rule to make target 'a.o', needed by 'all'.  Stop."],
  ['undefined: total', 'undefined: fmt.Value', "undefined: x; did you mean 'y'?"],
  ['quota ran dry after 3 tries', 'quota ran dry after 12 tries'],
  ['Datei fehlt: a.txt', 'Datei fehlt: notizen'],
];

test.each(ERRORS.map((guises) => [guises]))('one gist for %j', (guises) => {
  expect(new Set(guises.map(gistOf)).size).toBe(1);
});

test('near misses stay apart', () => {
  expect(new Set(ERRORS.map(([first]) => gistOf(first))).size).toBe(ERRORS.length);
});
