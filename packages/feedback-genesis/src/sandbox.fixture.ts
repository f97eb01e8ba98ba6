import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** Made at run time, so that no secret is committed. */
export const newSecret = () => `ghp_${randomBytes(18).toString('hex')}`;

/** Logs each call, keeps the issues that it creates, and fails as GH_FAULT says. */
const FAKE_GH = `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const log = __dirname + '/calls.json';
const calls = fs.existsSync(log) ? JSON.parse(fs.readFileSync(log, 'utf8')) : [];
const call = { args, body: fs.readFileSync(0, 'utf8') };
const fault = {
  login: 'To get started with GitHub CLI, please run:  gh auth login',
  network: 'error connecting to api.github.com',
  comment: args[1] === 'comment' && 'the issue is locked',
  repo: 'GraphQL: Could not resolve to a Repository with the name ' + args[3],
  labels: args.includes('--label') && "could not add label: 'agent-reported' not found",
}[process.env.GH_FAULT];
const issues = calls.filter(({ url }) => url);
if (fault) console.error(fault), (process.exitCode = 1);
else if (args[1] === 'list') console.log(JSON.stringify(issues));
else if (args[1] === 'create') console.log((call.url = 'https://github.com/acme/mill/issues/' + (issues.length + 1)));
fs.writeFileSync(log, JSON.stringify([...calls, call]));
`;

/** A scratch home with a project in it, and a fake gh first on the PATH, until `close`. */
export function openSandbox() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'feedback-')));
  const project = join(home, 'mill');
  const bin = join(home, 'bin');
  for (const folder of [join(project, '.git'), bin]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(bin, 'gh'), FAKE_GH, { mode: 0o755 });

  const before = { ...process.env };
  Object.assign(process.env, {
    HOME: home,
    XDG_CACHE_HOME: '',
    PATH: bin + delimiter + before.PATH,
  });
  return {
    home,
    project,
    scratch: (tool) => join(home, '.cache', tool, 'errors.jsonl'),
    ghCalls: () =>
      existsSync(join(bin, 'calls.json'))
        ? JSON.parse(readFileSync(join(bin, 'calls.json'), 'utf8'))
        : [],
    write(path, content) {
      mkdirSync(dirname(join(project, path)), { recursive: true });
      writeFileSync(join(project, path), content);
      return join(project, path);
    },
    close() {
      for (const name of Object.keys(process.env)) if (!(name in before)) delete process.env[name];
      Object.assign(process.env, before);
      rmSync(home, { recursive: true, force: true });
    },
  };
}
