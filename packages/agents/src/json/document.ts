import { JSONParser, type ParsedElementInfo } from '@streamparser/json';
import type { ByteSource } from './bytes';
import { LARGEST_VALUE_BYTES, TOO_LARGE, type Entry } from './lines';
import type { Fields } from './loose';

/** Enough of a list to recognise it, and to find the task among a history's first messages. */
const SAMPLED_ITEMS = 8;
/** Far above the number of settings in any transcript's header. */
const SAMPLED_FIELDS = 200;

/** The items of the list under `key`, or of a document that is itself a list, one at a time. */
export async function* readItems(source: ByteSource, key?: string): AsyncGenerator<Entry> {
  for await (const found of parse(source, key === undefined ? '$.*' : '$.*.*')) {
    if ('fault' in found) yield found;
    else if (key === undefined || found.stack[1]?.key === key)
      yield { line: null, value: found.value };
  }
}

/**
 * A document's objects, and the first items of its lists. Writers put these in any order, so they
 * are all read before the run's steps are.
 */
export async function readOutline(source: ByteSource): Promise<Fields> {
  const outline = new Map<string, [string | number, unknown][]>();
  for await (const found of parse(source, '$.*.*')) {
    if ('fault' in found || found.key === undefined) break;
    const name = String(found.stack[1]?.key);
    const entries = outline.get(name) ?? [];
    if (outline.size < SAMPLED_FIELDS) outline.set(name, entries);
    if (entries.length < (typeof found.key === 'number' ? SAMPLED_ITEMS : SAMPLED_FIELDS))
      entries.push([found.key, found.value]);
  }
  return Object.fromEntries(
    [...outline].map(([name, entries]) => [
      name,
      entries[0]?.[0] === 0 ? entries.map(([, value]) => value) : Object.fromEntries(entries),
    ]),
  );
}

type Found = ParsedElementInfo | { line: number; fault: string };

/** The values at `path`, up to the first fault: a document can't be taken up again after one. */
async function* parse(source: ByteSource, path: string): AsyncGenerator<Found> {
  const parser = new JSONParser({ paths: [path], keepStack: false, stringBufferSize: 64 * 1024 });
  let found: Found[] = [];
  let fault: string | undefined;
  let bytesHeld = 0;
  let line = 1;
  parser.onValue = (element) => {
    found.push({ ...element, stack: element.stack.map((level) => ({ ...level })) });
    bytesHeld = 0;
  };
  parser.onError = () => (fault ??= 'is not valid JSON from here on');

  for await (const chunk of source()) {
    // Fed by the line, so that a fault has a line number.
    for (let start = 0; start < chunk.length && !fault;) {
      const newline = chunk.indexOf('\n', start);
      const end = newline < 0 ? chunk.length : newline + 1;
      parser.write(chunk.subarray(start, end));
      if ((bytesHeld += end - start) > LARGEST_VALUE_BYTES) fault = `has a step that ${TOO_LARGE}`;
      if (newline >= 0 && !fault) line++;
      start = end;
    }
    yield* found;
    found = [];
    if (fault) break;
  }
  if (!parser.isEnded) fault ??= 'ends in the middle of its JSON';
  if (fault) yield { line, fault };
}
