import { expect, test } from '@jest/globals';
import { redact, redactArgv, redactJson, REDACTED } from '.';

const fill = (template, secret) => JSON.parse(JSON.stringify(template).replaceAll('§', secret));

test.each([
  [redact, 'refused "§".\n$ login --password §\n\x1b[31m§\x1b[0m and\\n§'],
  [redactArgv, ['login', '--password', '§', '--again', '§']],
  [redactJson, { argv: ['npm', 'set', '_authToken', '§'], output: ['refused §'] }],
  [redactJson, { password: '§', log: { line: 'tried §' } }],
])('a secret goes wherever it is repeated (%#)', async (redactor, template) => {
  expect(await redactor(fill(template, 'hunter2'))).toEqual(fill(template, REDACTED));
});

test.each([
  ['PGPASSWORD=§ psql -U postgres', 'postgres'],
  ['PIN_PASSWORD=§ at commit a123456 or 1234567', '123456'],
])('a common word, or part of a longer one, is no repeat: %s', async (template, secret) => {
  expect(await redact(fill(template, secret))).toBe(fill(template, REDACTED));
});
