/** In scripts that put no space between words, a term is a pair of neighbouring characters. */
const PAIR =
  /^[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]{2}$/;

/** Most Chinese words, and many Japanese and Korean ones, have this many characters. */
const CHARACTERS_IN_WORD = 2;

/** About how many words some distinct terms stand for. Overlapping pairs make one long word. */
export function countWords(terms: string[]): number {
  const pairs = terms.filter((term) => PAIR.test(term));
  const characters = new Set(pairs.join('')).size;
  return terms.length - pairs.length + Math.floor(characters / CHARACTERS_IN_WORD);
}

/** Whether a term only straddles two of the words: `付超` in `支付超时`, given `支付` and `超时`. */
export function straddles(term: string, words: string[]): boolean {
  return (
    PAIR.test(term) &&
    words.some((word) => word.endsWith(term.charAt(0))) &&
    words.some((word) => word.startsWith(term.charAt(1)))
  );
}

/** Puts overlapping pairs together again, for people to read. */
export function joinPairs(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const overlaps = PAIR.test(word) && joined.at(-1)?.endsWith(word.charAt(0));
    joined.push(overlaps ? `${joined.pop()}${word.charAt(1)}` : word);
  }
  return joined;
}
