import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { redactLines } from './redact-lines';

const word = randomBytes(18).toString('hex');
const edge = (side) => `-----${side} PRIVATE KEY-----\n`;

test.each([
  [['job'], ['up\nghp_', word.slice(0, 9), `${word.slice(9)}\ndown`]],
  [['job'], [`up\n${edge('BEGIN')}`, `${word}${word}\n`, `${edge('END')}down`]],
  [
    ['job', '--password', word],
    ['up\n', `refused ${word}\n`, 'down'],
  ],
])('a secret that comes in pieces stays out of the log (%#)', async (argv, chunks) => {
  let log = '';
  for await (const text of redactLines(chunks, argv)) log += text;
  expect(log).toMatch(/^up\n[^]*\[REDACTED\][^]*down$/);
  expect(log).not.toContain(word.slice(-12));
});
