import { atDepth, type Fragment } from '../fragment';
import type { TokenCounter } from './token-counter';

/** In tokens. A part is a few paragraphs at most, so that a budget holds the best of several places. */
const LARGEST_PART = 400;
const PARTS_IN_A_BUDGET = 3;
/** A budget that can't hold parts of this size holds nothing of use. */
const SMALLEST_PART = 8;
/** In characters, for ordinary text. A longer piece is cut further without being counted. */
const LONGEST_TOKEN = 16;
/** A token is at least a byte. */
const MOST_TOKENS_A_CHARACTER = 3;

/** Where to cut, best first: after a paragraph, a line, a sentence, a word, and then anywhere. */
const BORDERS = [/(?<=\n\r?\n)/, /(?<=\n)/, /(?<=[.!?] |[。！？])/, /(?= )/, /([^]{32})/u, /(?:)/u];

/**
 * Replaces each fragment that could not fit an empty budget, in any rendering, with its parts. They
 * are ranked like any others. A group stays whole. Gives the same list if nothing was split.
 *
 * @param render the text that a fragment is charged for. Without it, a stated cost is trusted.
 */
export function splitOversized(
  fragments: readonly Fragment[],
  available: number,
  counter: TokenCounter,
  render?: (fragment: Fragment) => string,
): readonly Fragment[] {
  const size = Math.min(Math.floor(available / PARTS_IN_A_BUDGET), LARGEST_PART);
  if (size < SMALLEST_PART) return fragments;
  const fits = (form: Fragment) => {
    const text = render?.(form) ?? form.content;
    const bound = (render ? undefined : form.tokens) ?? text.length * MOST_TOKENS_A_CHARACTER;
    return bound <= available || counter.count(text, available) <= available;
  };
  const split = fragments.flatMap((fragment) =>
    fragment.group !== undefined || fits(atDepth(fragment, 0)) || fits(fragment)
      ? fragment
      : toParts(fragment, cut(fragment.content, size, counter)),
  );
  return split.length === fragments.length ? fragments : split;
}

/** Texts of about `size` tokens at most, which make up the whole. */
function cut(text: string, size: number, counter: TokenCounter, level = 0): string[] {
  const border = BORDERS[level];
  if (border === undefined) return [text];
  const texts: string[] = [];
  let room = 0;
  for (const piece of text.split(border)) {
    const tokens = piece.length > size * LONGEST_TOKEN ? Infinity : counter.count(piece, size);
    if (tokens > size) {
      for (const part of cut(piece, size, counter, level + 1)) texts.push(part);
      room = 0;
    } else if (tokens <= room && texts.length > 0) {
      texts[texts.length - 1] += piece;
      room -= tokens;
    } else {
      texts.push(piece);
      room = size - tokens;
    }
  }
  return texts;
}

/** The first part keeps the address, so that edges still reach it. The others lie beneath. */
function toParts(whole: Fragment, texts: string[]): Fragment[] {
  const { start_line, end_line: _end, tokens: _tokens, renderings: _renderings, ...shared } = whole;
  const prefix = `${whole.uko_node}${whole.uko_node.includes('#') ? '.' : '#'}part-`;
  let line = start_line ?? 0;
  const parts = texts.flatMap((text, place) => {
    const content = text.replace(/\r?\n$/, '');
    const lines = { start_line: line, end_line: line + content.split('\n').length - 1 };
    line += text.split('\n').length - 1;
    const has_whole_lines =
      start_line !== undefined &&
      (texts[place - 1] ?? '\n').endsWith('\n') &&
      (text.endsWith('\n') || place === texts.length - 1);
    return /\S/.test(content) ? { ...shared, content, ...(has_whole_lines && lines) } : [];
  });
  if (parts.length < 2) return [whole];
  return parts.map((part, place) =>
    place === 0 ? part : { ...part, uko_node: `${prefix}${place + 1}` },
  );
}
