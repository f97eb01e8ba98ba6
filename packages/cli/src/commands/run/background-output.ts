import { spawn } from 'node:child_process';
import { fstatSync, openSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { newId } from '@hardwon/core-types';

const LOG_JOB = fileURLToPath(new URL('log-job.mjs', import.meta.url));
/** Past about this length, a system refuses to start the program. */
const LONGEST_VARIABLE = 30_000;

type Route = readonly [source: Readable | null | undefined, target: { fd: number }];

/**
 * A background job dies when it prints to a pipe that no one reads, so a reader takes each pipe over,
 * and ends with the job. It writes to our terminal or file. To write to a pipe would keep our own
 * caller waiting, so that output goes to a log, redacted.
 */
export function keepReading(routes: readonly Route[], argv: string[]): void {
  const job = JSON.stringify(argv);
  const env = { ...process.env, HARDWON_JOB: job.length <= LONGEST_VARIABLE ? job : '[]' };
  let log: number | 'ignore' | undefined;
  for (const [source, { fd }] of routes) {
    if (!source?.readable) continue;
    const target = isatty(fd) || fstatSync(fd).isFile() ? fd : (log ??= openLog());
    const [reader, ...args] = target === fd ? (['cat'] as const) : [process.execPath, LOG_JOB];
    spawn(reader, args, { stdio: [source, target, 'ignore'], detached: true, cwd: '/', env })
      .on('error', ({ message }) =>
        console.error(`hardwon: a background job has no reader: ${message}`),
      )
      .unref();
  }
}

function openLog(): number | 'ignore' {
  const path = join(tmpdir(), `hardwon-job-${newId()}.log`);
  try {
    const log = openSync(path, 'ax', 0o600);
    console.error(`hardwon: a background job goes on. What it prints from now on is in ${path}`);
    return log;
  } catch {
    console.error(
      `hardwon: a background job goes on. What it prints is lost: ${path} can't be written`,
    );
    return 'ignore';
  }
}
