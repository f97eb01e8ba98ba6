import { toTerms, toWords } from '@hardwon/terms';

/** The parts of a pattern that text is matched against. */
export interface Matchable {
  pattern: string;
  keywords: readonly string[];
}

/** A version or a date is one word: `2.10.1` has nothing in common with `10.1.2`. */
const COMPOUND_NUMBER = /(?<!\d)(\d+(?:[.-]\d+){1,8})/;

/** A text's words and their terms, in order and with repeats. Both lists have the same length. */
export function readText(text: string): { words: string[]; terms: string[] } {
  const pieces = text.split(COMPOUND_NUMBER);
  const by = (split: (piece: string) => string[]) =>
    pieces.flatMap((piece, index) => (index % 2 === 1 ? [piece] : split(piece)));
  return { words: by(toWords), terms: by(toTerms) };
}

/** The distinct words of a description, for a pattern that was given no keywords. */
export function extractKeywords(text: string): string[] {
  return [...new Set(readText(text).words)];
}

/** The terms under which a repository lists a pattern. */
export function patternTerms({ pattern, keywords }: Matchable): string[] {
  return queryTerms([pattern, ...keywords].join('\n'));
}

/** The terms by which to look up the candidates for a text. */
export function queryTerms(text: string): string[] {
  return [...new Set(readText(text).terms)];
}
