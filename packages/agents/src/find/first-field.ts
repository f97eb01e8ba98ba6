import { fileBytes } from '../json/bytes';

/** Keeps a look at each of thousands of files quick, yet reaches past a pasted screenshot. */
const SEARCHED_BYTES = 4 * 1024 * 1024;
/** Longer than any path or time, so that a field that two chunks share is still found. */
const OVERLAP = 5000;
const VALUE = String.raw`"(?:[^"\\]|\\.){1,4096}"|[\d.]{1,30}(?=[\s,}])`;

/**
 * The texts and numbers under these names near a file's start, at any depth, without parsing it. A
 * name inside a string isn't taken for one, since its quotes are escaped there. One may come twice.
 */
export async function* fieldValues(path: string, names: string[], { first_line = false } = {}) {
  const field = new RegExp(String.raw`"(?:${names.join('|')})"\s{0,9}:\s{0,9}(${VALUE})`, 'g');
  let searched = 0;
  let previous: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of fileBytes(path)()) {
      const end = first_line ? chunk.indexOf('\n') : -1;
      const part = Buffer.concat([previous, end < 0 ? chunk : chunk.subarray(0, end)]);
      for (const [, json = ''] of part.toString().matchAll(field))
        yield JSON.parse(json) as unknown;
      if (end >= 0 || (searched += chunk.length) >= SEARCHED_BYTES) break;
      previous = part.subarray(-OVERLAP);
    }
  } catch {
    // A file that can't be read is reported when its turn comes.
  }
}

async function first(values: AsyncIterable<unknown>): Promise<unknown> {
  for await (const value of values) return value;
  return undefined;
}

export const firstField = (path: string, ...names: string[]) => first(fieldValues(path, names));

export const firstLineField = (path: string, name: string) =>
  first(fieldValues(path, [name], { first_line: true }));
