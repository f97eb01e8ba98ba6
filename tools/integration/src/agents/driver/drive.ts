/** Runs a real agent where it has only a loopback network. It needs Linux x64, root and iproute2. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Part } from '../models/model';
import { PROGRAMS, type Name } from './programs';

/** One model turn each. A text stands for that shell command. */
export type Script = (string | Part)[];

export interface Job {
  agent: Name;
  project: string;
  home: string;
  path: string;
  prompt: string;
  args: string[];
  /** `main`, and one for each sub-agent, under a word of its prompt. */
  scripts: Record<string, Script>;
}

/** By script: each request that the model got, as JSON text. */
export type Requests = Record<string, string[]>;

export function drive(job: Job): Requests {
  const modules = install(PROGRAMS[job.agent].release);
  const node = [
    process.execPath,
    '--import',
    import.meta.resolve('tsx'),
    join(import.meta.dirname, 'isolated.ts'),
  ];
  const inner = 'ip link set lo up && env -i "$@"; exit $?';
  const output = execFileSync(
    'unshare',
    ['-n', '-p', '-f', '--mount-proc', 'sh', '-c', inner, 'sh', ...node],
    {
      input: JSON.stringify({ ...job, modules }),
      encoding: 'utf8',
      env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' },
      maxBuffer: Infinity,
      stdio: 'pipe',
    },
  );
  return JSON.parse(output) as Requests;
}

/** Once on a machine, outside the checkout. */
function install(release: string): string {
  const cwd = join(tmpdir(), 'agent-programs', release.replace(/\W/g, '-'));
  if (!existsSync(join(cwd, 'package-lock.json'))) {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'package.json'), '{}');
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', release], { cwd });
  }
  return join(cwd, 'node_modules');
}
