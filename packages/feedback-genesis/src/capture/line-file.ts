/** A short file of lines that many processes append to. It is synchronous, so that it works at exit. */
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** The lock is held for one small read and write, so a lock this old was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LONGEST_WAIT_MS = 3000;
const RETRY_MS = 5;
const PRIVATE = { mode: 0o600 };

export function readLines(path: string): string[] {
  const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** Adds a line, and drops those that `keep` doesn't give back. */
export function appendLine(path: string, line: string, keep: (lines: string[]) => string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  const lock = `${path}.lock`;
  const locked = acquire(lock);
  try {
    // A writer that was killed may have left half a line.
    const unfinished = existsSync(path) && ![undefined, 0x0a].includes(readFileSync(path).at(-1));
    appendFileSync(path, `${unfinished ? '\n' : ''}${line}\n`, PRIVATE);
    // Trimming rewrites the file, which could lose another's line. Without the lock it can wait.
    const lines = locked ? readLines(path) : [];
    const kept = keep(lines);
    if (kept.length === lines.length) return;
    // Not by write-file-atomic, which fails in an ESM bundle. Under the lock, one draft's name will do.
    writeFileSync(`${path}.tmp`, `${kept.join('\n')}\n`, PRIVATE);
    renameSync(`${path}.tmp`, path);
  } finally {
    if (locked) rmSync(lock, { force: true });
  }
}

function acquire(lock: string): boolean {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline;) {
    try {
      writeFileSync(lock, '', { flag: 'wx' });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    }
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - since > STALE_LOCK_MS) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  return false;
}
