import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { commandFor, quote } from './shell-quote';

test('a shell reads each quoted text back as one word, unchanged', () => {
  const unit = fc.constantFrom(...'ab \'"\\$`;&|<>(){}*?~#!=-\n\t\x1b\u202eé😀');
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 });
  const printed = execFileSync('bash', ['-c', `printf '%s\\0' ${texts.map(quote).join(' ')}`]);
  expect(printed.toString().split('\0').slice(0, -1)).toEqual(texts);
  expect(texts.map(quote).join('')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test('a plain id is left bare, and one like a flag comes after --', () => {
  expect(commandFor({}, 'correct', '01JQ4ZK8', '--dry-run')).toBe(
    'hardwon correct 01JQ4ZK8 --dry-run',
  );
  expect(commandFor({}, 'correct', '--help', '--dry-run')).toBe(
    "hardwon correct --dry-run -- '--help'",
  );
});

test.each([
  ['/data/team store.db', "hardwon learn --store '/data/team store.db'"],
  ['~/team store.db', "hardwon learn --store ~/'team store.db'"],
])('a command names the store %j', (store, command) => {
  expect(commandFor({ store }, 'learn')).toBe(command);
});
