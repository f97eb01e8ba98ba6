import type { Span } from './span';

/** A terminal's control sequence, raw or as JSON, a shell or a log viewer spells it. */
// eslint-disable-next-line no-control-regex
const COLOUR = /(?:\x1b|\\(?<!\\\\)\\{0,7}(?:u001[bB]|x1[bB]|033|e)|\^\[)\[[\d;:?]{0,32}[A-Za-z]/g;

export const hasColour = (text: string) => text.search(COLOUR) !== -1;

/**
 * Runs `find` on the text with `filler` in place of each colour code, and gives the spans in the
 * text as it is. With no filler, that is the text as a terminal shows it.
 */
export function findThroughColour(
  text: string,
  filler: '' | ' ',
  find: (plain: string) => Span[],
): Span[] {
  const plain = replaceColour(text, filler);
  const spans = find(plain);
  if (spans.length === 0 || plain.length === text.length) return spans;

  const shifts = new Uint32Array(plain.length + 1);
  let removed = 0;
  let filled = 0;
  for (const code of text.matchAll(COLOUR)) {
    shifts.fill(removed, filled, (filled = code.index - removed + filler.length));
    removed += code[0].length - filler.length;
  }
  shifts.fill(removed, filled);
  const original = (index: number) => index + (shifts[index] ?? 0);
  return spans.map(({ start, end }) => ({ start: original(start), end: original(end - 1) + 1 }));
}

/** `replace` holds all its pieces until the end, and collecting a million takes more than linear time. */
const PIECES_PER_JOIN = 2000;

function replaceColour(text: string, filler: string): string {
  let joined = '';
  let copied = 0;
  const pieces: string[] = [];
  COLOUR.lastIndex = 0;
  for (let code; (code = COLOUR.exec(text)); copied = COLOUR.lastIndex) {
    pieces.push(text.slice(copied, code.index), filler);
    if (pieces.length >= PIECES_PER_JOIN) joined += pieces.splice(0).join('');
  }
  return joined + pieces.join('') + text.slice(copied);
}
