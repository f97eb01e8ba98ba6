import { stat } from 'node:fs/promises';
import type { TranscriptEvent, TranscriptProblem } from '@hardwon/core-types';
import { describeFileError } from './file-error';
import { firstField } from './find/first-field';
import { formatOfRun, formatOfStep } from './formats';
import type { Reader } from './formats/format';
import { fileBytes } from './json/bytes';
import { readItems, readOutline } from './json/document';
import { detectLayout } from './json/layout';
import { NOT_UTF8, readJsonLines, type Entry } from './json/lines';
import { fields, isFields, list } from './json/loose';
import { readDatabase, type DatabaseAccess } from './read-database';
import type { Sink } from './run/run';

/** Faults that are kept until a file proves to be a transcript. With more, it is something else. */
const MOST_EARLY_FAULTS = 1000;

/**
 * The events in one file of any known format, in flat memory. It never rejects: what can't be read
 * is a `problem` event.
 *
 * @param onRead is told how many of the file's bytes have been read.
 */
export async function* readTranscript(
  file: string,
  onRead?: (position: number) => void,
  databases?: DatabaseAccess,
): AsyncGenerator<TranscriptEvent> {
  try {
    const stats = await stat(file);

    const sink: Sink = { file, modified_at: stats.mtime.toISOString(), line: null, events: [] };
    const sessions = databases && readDatabase(sink, databases);
    if (sessions) return yield* sessions;

    const source = fileBytes(file, onRead);
    const layout = await detectLayout(fileBytes(file));
    if (layout === 'lines') yield* readEntries(sink, readJsonLines(source), 'bad_line');
    else if (layout === 'list') yield* readEntries(sink, readItems(source), 'bad_file');
    else if (layout === 'object') yield* readDocument(sink, stats.size, onRead);
    else if (layout === 'utf-16') yield problem('bad_file', file, NOT_UTF8);
    else yield problem('not_a_transcript', file, layout === 'empty' ? 'is empty' : 'is not JSON');
  } catch (error) {
    yield problem('bad_file', file, describeFileError(error));
  }
}

/** It is read twice, and each reading counts as half of its progress. */
async function* readDocument(sink: Sink, size: number, onRead?: (position: number) => void) {
  const reading = (before: number) => fileBytes(sink.file, (at) => onRead?.((before + at) / 2));
  const header = await readOutline(reading(0));
  const run = formatOfRun(header);
  for (const name of run?.format.texts ?? []) header[name] = await firstField(sink.file, name);
  const reader = run?.format.open(sink, header);
  // With no run in it, it is read only to tell a broken transcript from some other JSON.
  yield* readEntries(sink, readItems(reading(size), run?.key ?? ''), 'bad_file', reader);
}

/** Each entry is a whole run, or one step of the run that the file is. */
async function* readEntries(
  sink: Sink,
  entries: AsyncIterable<Entry>,
  faultKind: 'bad_line' | 'bad_file',
  reader?: Reader,
): AsyncGenerator<TranscriptEvent> {
  const { file, events } = sink;
  let recognised = reader !== undefined;

  for await (const entry of entries) {
    sink.line = entry.line;
    if ('fault' in entry) events.push(problem(faultKind, file, entry.fault, entry.line));
    else {
      try {
        for (const step of stepsIn(entry.value)) {
          if (!isFields(step)) {
            if (entry.line)
              events.push(problem('bad_line', file, 'is not a JSON object', entry.line));
          } else if (!reader && readWholeRun(sink, step)) recognised = true;
          else (reader ??= formatOfStep(step)?.open(sink, {}))?.read(step);
        }
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        events.push(problem('bad_line', file, 'is nested too deeply', entry.line));
      }
    }
    recognised ||= reader !== undefined;
    if (reader?.finished) break;
    if (recognised && events.length > 0) yield* events.splice(0);
    else if (events.length > MOST_EARLY_FAULTS) break;
  }

  reader?.end();
  if (recognised) yield* events.splice(0);
  else if (faultKind === 'bad_file' && events[0]) yield events[0];
  else yield problem('not_a_transcript', file, 'holds no conversation in a known format');
}

/** A list of chat messages is one run. Any other list, such as an action and its result, is steps. */
function stepsIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) return [value];
  return formatOfRun({ messages: value }) ? [{ messages: value }] : value;
}

function readWholeRun(sink: Sink, document: Record<string, unknown>): boolean {
  const run = formatOfRun(document);
  if (!run) return false;
  const reader = run.format.open(sink, document);
  for (const step of list(document[run.key]).flat()) reader.read(fields(step));
  reader.end();
  return true;
}

function problem(
  kind: TranscriptProblem['kind'],
  file: string,
  cause: string,
  line: number | null = null,
): TranscriptProblem {
  return { type: 'problem', kind, file, line, cause };
}
