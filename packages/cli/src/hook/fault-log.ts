import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '@hardwon/redact';
import type { LocalProject } from '../project/local-project';

/** Past this, the log is set aside and begun again, so that a lasting fault can't fill a disk. */
const LARGEST_LOG_BYTES = 64 * 1024;
const LONGEST_MESSAGE = 500;

export function faultLogPath(project: LocalProject): string {
  return join(project.local_dir, 'hook-faults.log');
}

/** Leaves one line for `doctor`: the time, then the cause. */
export async function logFault(project: LocalProject, message: string): Promise<void> {
  const line = (await redact(message)).replace(/\s+/g, ' ').slice(0, LONGEST_MESSAGE);
  const path = faultLogPath(project);
  project.createLocal();
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOG_BYTES)
    renameSync(path, `${path}.old`);
  appendFileSync(path, `${new Date().toISOString()} ${line}\n`);
}

/** Oldest first. */
export function readFaults(project: LocalProject): string[] {
  const path = faultLogPath(project);
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
}
