import { NewerFormatError, validate, ValidationError } from '@hardwon/core-types';
import type { Document, LineCounter, Node } from 'yaml';
import type { LessonEntry } from '../model/inputs';
import { LESSONS_VERSION, lessonsFileSchema } from './schema';
import { idOf } from './shared-lessons';

export type ListedLesson = LessonEntry & { id: string };

export interface Parsed {
  document: Document;
  lines: LineCounter;
  /** The file's name, as the user knows it. */
  source: string;
  project: string | undefined;
}

const QUOTING = 'Text that holds ": " or starts with a symbol needs quotes around it.';

/** The file's lessons, or an error that names the file, the line and the cause. */
export function readEntries(parsed: Parsed): LessonEntry[] {
  const { document, lines, source, project } = parsed;
  const version = Number(document.get('version'));
  if (version > LESSONS_VERSION) throw new NewerFormatError(source, version, LESSONS_VERSION);

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) {
    const advice = /SCALAR|IMPLICIT_KEY|TAG/.test(syntax.code) ? ` ${QUOTING}` : '';
    throw faultAt(source, lines.linePos(syntax.pos[0]).line, `${syntax.message}.${advice}`);
  }

  const seen = new Set<string>();
  return checkFields(parsed).map((entry, index) => {
    const id = idOf(entry, project);
    if (seen.has(id))
      throw faultAt(source, lineOf(parsed, ['lessons', index]), 'this lesson is listed twice');
    seen.add(id);
    return entry;
  });
}

export function faultAt(source: string, line: number, cause: string): ValidationError {
  return new ValidationError(source, `line ${line}: ${cause}`);
}

function checkFields(parsed: Parsed): LessonEntry[] {
  const data = toData(parsed);
  try {
    return validate(lessonsFileSchema(), data, 'the file').lessons ?? [];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const path = error.field.split('.');
    const name = path.length === 2 ? 'a lesson' : (path[2] ?? error.field);
    const problem = error.message.slice(error.field.length);
    const unknown = / has no field "([^"]+)"/.exec(problem)?.[1];

    const advice = problem.endsWith('text, not an object') ? `. ${QUOTING}` : '';
    const at = [...(error.field === 'the file' ? [] : path), ...(unknown ? [unknown] : [])];
    throw faultAt(parsed.source, lineOf(parsed, at), name + problem + advice);
  }
}

function toData({ document, source }: Parsed): unknown {
  try {
    return document.toJS() || {};
  } catch (error) {
    // An alias that names no anchor, or that expands without bound.
    throw new ValidationError(source, `can't be read: ${(error as Error).message}. ${QUOTING}`);
  }
}

/** The line of the value at `path` or, if it is missing, of the nearest one around it. */
function lineOf(parsed: Parsed, path: (string | number)[]): number {
  if (path.length === 0) return 1;
  const start = (parsed.document.getIn(path, true) as Node | undefined)?.range?.[0];
  return start === undefined ? lineOf(parsed, path.slice(0, -1)) : parsed.lines.linePos(start).line;
}
