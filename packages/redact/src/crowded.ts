/**
 * Judging a place where a secret may stand takes microseconds, so text that consists of such places
 * would take seconds for each megabyte. There, every line that has one is redacted unjudged.
 */
import { READER } from './position/input';
import { NAME_END } from './position/named';
import { COMMAND_START } from './position/options';
import { ANY_CLUE } from './position/syntax';
import { PREFIXED } from './shape/tokens';
import { matchAt, type Span } from './span';

/** Any text may have this many places, and one more for every so many characters. */
const FREE_PLACES = 20_000;
/** Agents' commands and output have one in about a thousand. */
const CHARACTERS_PER_PLACE = 100;

/** Counting costs nearly as much as searching, and shorter text can't take long. */
const LONGEST_UNCOUNTED = 100_000;

const PLACES = [NAME_END, ANY_CLUE, COMMAND_START, READER, PREFIXED];

export function isCrowded(text: string): boolean {
  if (text.length <= LONGEST_UNCOUNTED) return false;
  let left = FREE_PLACES + text.length / CHARACTERS_PER_PLACE;
  for (const place of PLACES) {
    for (place.lastIndex = 0; place.test(text);) if (--left < 0) return true;
  }
  return false;
}

const NAME = /[A-Za-z_-]{1,30}=(?=[^\n])/y;
/** A value may go on in the indented lines below. */
const ENTRY_END = /\r?\n(?![ \t])/g;

/** One finder for each sort of place. Each gives the lines that hold one. */
export const LINE_FINDERS = PLACES.map((place) => (text: string) => {
  const spans: Span[] = [];
  for (place.lastIndex = 0; place.test(text);) {
    const start = text.lastIndexOf('\n', place.lastIndex - 2) + 1;
    const end = matchAt(ENTRY_END, text, place.lastIndex)?.index ?? text.length;
    const last = spans.at(-1);
    if (last !== undefined && start <= last.end + 1) last.end = end;
    else spans.push({ start: start + (matchAt(NAME, text, start)?.[0].length ?? 0), end });
    place.lastIndex = end;
  }
  return spans;
});
