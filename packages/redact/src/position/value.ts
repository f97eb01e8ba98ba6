import { matchAt, type Span } from '../span';

export interface Value extends Span {
  quoted: boolean;
}

/** Its backslashes tell how many times the text was escaped. `b'…'` and `f"…"` are strings too. */
const OPENING_QUOTE = /[bfru]?(\\{0,15})("""|'''|["'`])/y;
/** What follows the end of a string in code. */
const AFTER_STRING = /[\s),;+\]}.%]|\\n|$/y;
/** How far back to look for the quote that opened the string in which a name stands. */
const LOOK_BACK = 200;

/** The value that starts at `at`: a quoted string's inside, or a word. It reads up to `limit` characters. */
export function readValue(text: string, at: number, limit: number, wordEnd = WORD_END): Value {
  const stop = Math.min(text.length, at + limit);
  const opening = matchAt(OPENING_QUOTE, text, at);
  if (opening === null)
    return { start: at, end: endOfWord(text, { start: at, end: stop }, wordEnd), quoted: false };

  const [whole, escapes = '', quote = ''] = opening;
  const start = at + whole.length;
  const closes =
    matchAt(AFTER_STRING, text, start) !== null && isInString(text, at, escapes + quote);
  const end = closes ? start : endOfString(text, { start, end: stop }, quote, escapes.length);
  return { start, end, quoted: true };
}

/** In a URL's query, the symbols that end a value are never part of one. */
export function readQueryValue(text: string, at: number, limit: number): Value {
  return readValue(text, at, limit, /[\s&#"'`<>)\\]/);
}

/** True for the quote in `input("Password: ")`, which ends a string and starts no value. */
function isInString(text: string, at: number, quote: string): boolean {
  const before = text.slice(Math.max(0, at - LOOK_BACK), at);
  return before.slice(before.lastIndexOf('\n') + 1).split(quote).length % 2 === 0;
}

function endOfString(text: string, { start, end }: Span, quote: string, escapes: number): number {
  let backslashes = 0;
  for (let index = start; index < end; index++) {
    const character = text[index];
    if (character === '\n' && quote.length === 1)
      return text[index - 1] === '\r' ? index - 1 : index;
    // Each round of escaping doubles the backslashes, and adds one before a quote.
    if (text.startsWith(quote, index) && backslashes % (2 * escapes + 2) === escapes) {
      return index - escapes;
    }
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return Math.max(start, end);
}

/**
 * A word ends at a space, at the end of the string that holds it, or where the next field starts:
 * `&scope=`, `;Database=`. Any other symbol may be part of a password.
 */
const WORD_END =
  /\s(?<!\w\\ )|\\(?<!\\\\)\\{0,14}(?:[nrt]|["'`](?![A-Za-z\d]))|["'`](?![A-Za-z\d])|[&;,][A-Za-z_][\w.-]{0,30}(?: \w{1,12})?=|&&|<\//;
const TRAILING = new Set(',;)]}.');

function endOfWord(text: string, { start, end: stop }: Span, wordEnd: RegExp): number {
  const length = text.slice(start, stop).search(wordEnd);
  if (length === -1 && stop < text.length) return stop;
  let end = length === -1 ? stop : start + length;
  while (end > start && TRAILING.has(text[end - 1] ?? '')) end--;
  return end;
}
