import type { ByteSource } from './bytes';

/**
 * The most that is parsed at once. Parsing takes about five times the size of the text, and the
 * largest real lines, those with a screenshot, hold a few megabytes.
 */
export const LARGEST_VALUE_BYTES = 24 * 1024 * 1024;

export const TOO_LARGE = `is larger than ${LARGEST_VALUE_BYTES / 1024 / 1024} MB`;

export const NOT_UTF8 = 'is not UTF-8 text. Save the file as UTF-8.';

/** A value, or why there is none. */
export type Entry = { line: number | null } & ({ value: unknown } | { fault: string });

const NEWLINE = 0x0a;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Each line's bytes, or null for a line that is too long to hold. */
export async function* splitLines(source: ByteSource): AsyncGenerator<Buffer | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer) => {
    size += part.length;
    if (size > LARGEST_VALUE_BYTES) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const line = size > LARGEST_VALUE_BYTES ? null : Buffer.concat(parts);
    [parts, size] = [[], 0];
    return line;
  };

  for await (const chunk of source()) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}

/** Undefined for a blank line. */
export function parseLine(bytes: Buffer | null, line: number): Entry | undefined {
  if (bytes === null) return { line, fault: TOO_LARGE };
  try {
    const json = utf8.decode(bytes);
    return /\S/.test(json) ? { line, value: JSON.parse(json) } : undefined;
  } catch (error) {
    // The parser's own message quotes the line, which may hold a secret.
    return { line, fault: error instanceof SyntaxError ? 'is not valid JSON' : NOT_UTF8 };
  }
}

export async function* readJsonLines(source: ByteSource): AsyncGenerator<Entry> {
  let line = 0;
  for await (const bytes of splitLines(source)) {
    const entry = parseLine(bytes, ++line);
    if (entry) yield entry;
  }
}
