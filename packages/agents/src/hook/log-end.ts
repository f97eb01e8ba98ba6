import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fields, text, unpack, type Fields } from '../json/loose';

/** An agent's log has what its events lack in its latest lines. Agents cut results far below this. */
const END_BYTES = 2 * 1024 * 1024;
const NEWLINE = 10;

/** The end of a log that is being written. It is empty if there is no such file. */
export function readLogEnd(path: unknown): Buffer {
  let file: number | undefined;
  try {
    file = openSync(text(path) ?? '', 'r');
    const { size } = fstatSync(file);
    const end = Buffer.allocUnsafe(Math.min(size, END_BYTES));
    return end.subarray(0, readSync(file, end, 0, end.length, size - end.length));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The lines that hold this text, parsed, latest first. */
export function* linesWith(log: Buffer, mark: string): Generator<Fields> {
  for (let rest = log, found; (found = rest.lastIndexOf(mark)) >= 0;) {
    const [start, end] = [rest.lastIndexOf(NEWLINE, found) + 1, rest.indexOf(NEWLINE, found)];
    yield fields(unpack(rest.toString('utf8', start, end < 0 ? undefined : end)));
    rest = rest.subarray(0, start);
  }
}
