import { createReadStream } from 'node:fs';
import { ValidationError } from '@hardwon/core-types';

const MOST_BYTES = 10_000_000;

/** The text of a file or, for `-`, of standard input. A terminal gives nothing, so no one is left waiting. */
export async function readInput(path: string): Promise<string> {
  if (path === '-' && process.stdin.isTTY) return '';
  const name = path === '-' ? 'standard input' : path;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-'
    ? process.stdin
    : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES)
      throw new ValidationError(name, `must be at most ${MOST_BYTES / 1e6} MB`);
    chunks.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)).trim();
  } catch {
    throw new ValidationError(name, 'must be UTF-8 text');
  }
}
