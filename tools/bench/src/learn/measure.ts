import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const REPORT_USAGE = `data:text/javascript,
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Usage {
  stdout: string;
  /** Of CPU, on all threads. */
  seconds: number;
  wall_seconds: number;
  peak_mb: number;
}

/** Runs Node in `cwd`, which is its home too, and gives what the process itself says it used. */
export function measure(args: string[], cwd: string): Usage {
  const began = performance.now();
  const { status, stdout, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, ...args],
    {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd, XDG_CACHE_HOME: join(cwd, 'cache') },
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stdout}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    output[3] ?? '',
  ) as NodeJS.ResourceUsage;
  const wall_seconds = (performance.now() - began) / 1000;
  return {
    stdout,
    wall_seconds,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    peak_mb: (maxRSS * 1024) / 1e6,
  };
}
