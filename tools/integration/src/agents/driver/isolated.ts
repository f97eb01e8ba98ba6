/** Inside the namespaces: serves the scripted model, runs the agent, and prints what the model got. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Job, Requests } from './drive';
import { PROGRAMS } from './programs';

const TIMEOUT_MS = 240_000;

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
  throw new Error('Not isolated.');

const job = (await json(process.stdin)) as Job & { modules: string };
const { model, shell, launch } = PROGRAMS[job.agent];
const requests: Requests = {};

const server = createServer((request, response) => {
  void text(request).then((sent) => {
    const next = (user_text: string) => {
      const name =
        Object.keys(job.scripts).find((word) => word !== 'main' && user_text.includes(word)) ??
        'main';
      (requests[name] ??= []).push(sent);
      const step = job.scripts[name]?.shift() ?? { text: 'Done.' };
      return [typeof step === 'string' ? shell(step) : step];
    };
    const body = (sent.startsWith('{') ? JSON.parse(sent) : {}) as never;
    model({ url: request.url ?? '', body, response, next });
  });
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const {
  argv: [program = '', ...args],
  env,
} = launch({ ...job, url });
const TMPDIR = join(job.home, 'tmp');
mkdirSync(TMPDIR, { recursive: true });
const base = {
  PATH: job.path,
  HOME: job.home,
  TMPDIR,
  SHELL: '/bin/bash',
  LANG: 'C.UTF-8',
  TERM: 'dumb',
  DO_NOT_TRACK: '1',
};
const agent = spawn(program, args, {
  cwd: job.project,
  env: { ...base, ...env },
  stdio: ['ignore', 2, 2],
  timeout: TIMEOUT_MS,
  killSignal: 'SIGKILL',
});
const [code] = (await once(agent, 'exit')) as [number | null];

// A hook in the background may outlive the agent.
for (
  let wait = 0;
  wait < 100 && spawnSync('pgrep', ['-f', 'hardwon(.js)? hook']).status === 0;
  wait++
)
  await setTimeout(100);

// Whatever the agent left running ends with this process, and its namespace.
process.stdout.write(JSON.stringify(requests), () => process.exit(code ?? 1));
