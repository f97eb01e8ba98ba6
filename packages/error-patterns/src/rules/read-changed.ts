import type { LessonEntry } from '../model/inputs';
import { LessonsFile } from './lessons-file';
import { idOf } from './shared-lessons';

/** Each entry of a lessons file, after the lines that it was read from. */
export type ReadEntries = [lines: string, entry: LessonEntry][];

/**
 * A file's entries, parsing only those whose lines differ from an earlier reading: 2,000 take a
 * second. On any doubt or fault the whole file is parsed, which rejects with the right line.
 */
export async function readChanged(
  text: string,
  source: string,
  earlier: ReadEntries = [],
): Promise<ReadEntries> {
  const indent = /^( *)- /m.exec(text)?.[1];
  // With an anchor, what one entry means depends on another.
  const is_plain = indent !== undefined && !/&[\w-]/.test(text);
  const [head = '', ...blocks] = is_plain ? text.split(RegExp(`^(?=${indent}- )`, 'm')) : [];

  const known = new Map(earlier);
  // A setting of the file's own that follows the list is no part of the last entry.
  const changed = blocks.filter((lines) => !known.has(lines) || /^[^\s#-]/m.test(lines));
  const opening = head.split('\n').findLast((line) => /^\s*[^\s#]/.test(line)) ?? '';
  if (changed.length < blocks.length && /^lessons:\s*(?:#|$)/.test(opening)) {
    const part = await LessonsFile.parse(head + changed.join('')).catch(() => undefined);
    if (part?.entries.length === changed.length) {
      part.entries.forEach((entry, at) => known.set(changed[at] ?? '', entry));
      const read: ReadEntries = blocks.map((lines) => [lines, known.get(lines) ?? {}]);
      if (new Set(read.map(([, entry]) => idOf(entry))).size === read.length) return read;
    }
  }
  const { entries } = await LessonsFile.parse(text, { source });
  return entries.map((entry, at) => [
    entries.length === blocks.length ? (blocks[at] ?? '') : '',
    entry,
  ]);
}
