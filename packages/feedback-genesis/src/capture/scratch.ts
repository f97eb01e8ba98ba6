/** A tool's recent errors, in the file that the genesis crate keeps too. */
import { appendFile, mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { redact, redactArgv } from '@hardwon/redact';

export interface ErrorInput {
  argv: readonly string[];
  exit: number;
  message?: string;
  footer?: string;
  cwd?: string;
  kind?: string;
}

export async function recordError(tool_name: string, error: ErrorInput): Promise<boolean> {
  try {
    const path = join(
      process.env.XDG_CACHE_HOME ||
        (process.env.HOME ? join(process.env.HOME, '.cache') : tmpdir()),
      tool_name,
      'errors.jsonl',
    );
    const record = {
      ts: new Date().toISOString().replace(/\.\d+/, ''),
      argv: await redactArgv(error.argv),
      exit: error.exit,
      kind: error.kind ?? 'error',
      footer: error.footer && (await redact(error.footer)),
      message: error.message && (await redact(error.message)),
      cwd: resolve(error.cwd ?? '.'),
    };
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, `${JSON.stringify(record)}\n`, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}
