import type { FileEdit } from '../../calls/call';

/** Why the text that an edit looks for is not quite the file's. */
interface Reason {
  failure: string;
  advice: string;
  /** Whether this is how a line that missed differs from the same line in the edit that worked. */
  explains(missed: string, found: string): boolean;
}

const indentOf = (line: string) => /^[ \t]*/.exec(line)?.[0] ?? '';
const isReindented = (missed: string, found: string) =>
  missed.trim() === found.trim() && indentOf(missed) !== indentOf(found);
const plain = (line: string) =>
  line
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/…/g, '...')
    .replace(/[\u00a0\u202f]/g, ' ');

export const REASONS: Record<string, Reason> = {
  tabs: {
    failure: 'Edits miss because they get the tabs that indent a line wrong',
    advice:
      'Copy the tabs exactly as the file has them, or leave the indentation out of the text to replace',
    explains: (missed, found) => isReindented(missed, found) && found.startsWith('\t'),
  },
  spaces: {
    failure: 'Edits miss because they get the spaces that indent a line wrong',
    advice: 'Copy the leading spaces exactly as the file has them, with no tabs',
    explains: (missed, found) => isReindented(missed, found) && found.startsWith(' '),
  },
  line_endings: {
    failure: 'Edits miss because lines end in CRLF',
    advice: 'Keep the CRLF line endings in the text to replace, or replace one line at a time',
    explains: (missed, found) => found === `${missed}\r`,
  },
  trailing_space: {
    failure: 'Edits miss because lines end in whitespace',
    advice: 'Keep the trailing whitespace in the text to replace',
    explains: (missed, found) => /[ \t]$/.test(found) && found.trimEnd() === missed,
  },
  typography: {
    failure: 'Edits miss because files have curly quotes, long dashes or non-breaking spaces',
    advice: 'Copy quotes, dashes and spaces from the file, and do not retype them',
    explains: (missed, found) => plain(missed) === plain(found),
  },
  line_numbers: {
    failure: 'Edits miss because they include the line numbers that a reader printed',
    advice: 'Leave line numbers out of the text to replace',
    explains: (missed, found) => missed.replace(/^\s*\d+[→\t|:] ?/, '') === found,
  },
};

const MOST_LINES = 40;
const LONGEST_LINE = 200;

/** The lines that a call's edits of one file look for. A brace alone would match anywhere. */
export function linesSought(edits: FileEdit[], path: string): string[] {
  return edits
    .flatMap((edit) => (edit.path === path ? (edit.before ?? '').split('\n') : []))
    .filter((line) => line.trim().length > 3 && line.length <= LONGEST_LINE)
    .slice(0, MOST_LINES);
}

/** The name of the reason, if the edit that worked looked for the same lines, spelled another way. */
export function reasonForMiss(missed: string[], found: string[]): string | undefined {
  const gone = missed.filter((line) => !found.includes(line));
  const added = found.filter((line) => !missed.includes(line));
  return Object.entries(REASONS).find(([, reason]) =>
    gone.some((line) => added.some((other) => reason.explains(line, other))),
  )?.[0];
}
