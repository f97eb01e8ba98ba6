import type { Span } from './span';

/** A terminal's control sequence, raw or as JSON, a shell or a log viewer spells it. */
// eslint-disable-next-line no-control-regex
const COLOUR = /(?:\x1b|\\{1,8}(?:u001[bB]|x1[bB]|033|e)|\^\[)\[[\d;:?]{0,32}[A-Za-z]/g;

/** The text with spaces in place of its colour codes, since a change of colour also parts two words. */
export function blankColour(text: string): string {
  return text.replace(COLOUR, (code) => ' '.repeat(code.length));
}

/** Runs `find` on the text as a terminal shows it, and gives the spans in the text as it is. */
export function findThroughColour(text: string, find: (plain: string) => Span[]): Span[] {
  const plain = text.replace(COLOUR, '');
  const spans = find(plain);
  if (spans.length === 0 || plain.length === text.length) return spans;

  const shifts = new Uint32Array(plain.length + 1);
  let removed = 0;
  let filled = 0;
  for (const code of text.matchAll(COLOUR)) {
    shifts.fill(removed, filled, (filled = code.index - removed));
    removed += code[0].length;
  }
  shifts.fill(removed, filled);
  const original = (index: number) => index + (shifts[index] ?? 0);
  return spans.map(({ start, end }) => ({ start: original(start), end: original(end - 1) + 1 }));
}
