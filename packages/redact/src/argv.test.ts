import { expect, test } from '@jest/globals';
import { redactArgv, REDACTED } from '.';

test.each([
  [['tool', '--password', '§', 'run']],
  [['tool', '--api-key=§']],
  [['env', 'DB_PASSWORD=§', 'tool']],
  [['/usr/bin/curl', '-u', 'kim:§']],
  [['mysql', '-p§', 'shop']],
  [['sshpass', '-p', '§', 'ssh', '-p', '22']],
  [['docker', 'login', '-p', '§']],
])('%j hides the rest of the word', async (argv) => {
  const fill = (value) => argv.map((word) => word.replace('§', value));
  expect(await redactArgv(fill('two "odd" words'))).toEqual(fill(REDACTED));
});

test('a secret that a subcommand sets is hidden', async () => {
  const argv = ['npm', 'config', 'set', '//example.com/:_authToken'];
  expect(await redactArgv([...argv, 'hunter22'])).toEqual([...argv, REDACTED]);
});

test.each([
  [['tool', '--token', '--verbose']],
  [['tool', '--max-tokens', '4096', '--no-password', 'shop']],
  [['docker', 'run', '-p', '80:80', '-u', '1000:1000', '']],
  [['grep', 'password', 'settings2']],
])('%j stays', async (argv) => {
  expect(await redactArgv(argv)).toEqual(argv);
});
