import { expect, test } from '@jest/globals';
import { redact, redactArgv, redactJson, REDACTED } from '.';

const fill = (template, secret) => JSON.parse(JSON.stringify(template).replaceAll('§', secret));

test.each([
  [redact, 'refused "§".\n$ login --password §\n\x1b[31m§\x1b[0m and\\n§'],
  [redactArgv, ['login', '--password', '§', '--again', '§']],
  [redactJson, { argv: ['npm', 'set', '_authToken', '§'], output: ['refused §'] }],
  [redactJson, { password: '§', log: { line: 'tried §' } }],
])('a secret goes wherever it is repeated (%#)', async (redactor, template) => {
  for (const secret of ['hunter2', 'swordfish', 'ab12'])
    expect(await redactor(fill(template, secret))).toEqual(fill(template, REDACTED));
});

test('a secret goes where it is repeated in an address, and after many others', async () => {
  const others = Array.from({ length: 100 }, (_, n) => `password=hunter${n}`).join(' ');
  const { log } = await redactJson({ others, password: 'a b/c&d', log: 'GET /in/a%20b%2Fc%26d' });
  expect(log).toBe(`GET /in/${REDACTED}`);
});

test("in a command, a variable's value ends at a space", async () => {
  const action = { command: 'API_KEY=§ mill grind dummy', output: 'PASS dummy.test.ts' };
  expect(await redactJson(fill(action, 'dummy'))).toEqual(fill(action, REDACTED));
});

test.each([
  ['PGPASSWORD=§ psql -U postgres', 'postgres'],
  ['PIN_PASSWORD=§ at commit a123456 or 1234567', '123456'],
])('a common word, or part of a longer one, is no repeat: %s', async (template, secret) => {
  expect(await redact(fill(template, secret))).toBe(fill(template, REDACTED));
});
