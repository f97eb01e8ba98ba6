import { fileBytes } from '../json/bytes';

/** Keeps a look at each of thousands of files quick, yet reaches past a pasted screenshot. */
const SEARCHED_BYTES = 4 * 1024 * 1024;
/** Longer than any path or time, so that a field that two chunks share is still found. */
const OVERLAP = 5000;
const VALUE = String.raw`"(?:[^"\\]|\\.){1,4096}"|[\d.]{1,30}(?=[\s,}])`;

/**
 * The first text or number under one of these names, at any depth, without parsing the file. A name
 * inside a string isn't taken for one, since its quotes are escaped there.
 */
export async function firstField(path: string, ...names: string[]): Promise<unknown> {
  const field = new RegExp(String.raw`"(?:${names.join('|')})"\s{0,9}:\s{0,9}(${VALUE})`);
  let searched = 0;
  let previous: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of fileBytes(path)()) {
      const json = field.exec(Buffer.concat([previous, chunk]).toString())?.[1];
      if (json) return JSON.parse(json);
      if ((searched += chunk.length) >= SEARCHED_BYTES) break;
      previous = chunk.subarray(-OVERLAP);
    }
  } catch {
    // A file that can't be read is reported when its turn comes.
  }
  return undefined;
}
