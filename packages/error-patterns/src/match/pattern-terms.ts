import { toTerms, toWords } from '@hardwon/terms';

/** The parts of a pattern that text is matched against. */
export interface Matchable {
  pattern: string;
  keywords: readonly string[];
}

/** The distinct words of a description, for a pattern that was given no keywords. */
export function extractKeywords(text: string): string[] {
  return [...new Set(toWords(text))];
}

/** The terms under which a repository lists a pattern. */
export function patternTerms({ pattern, keywords }: Matchable): string[] {
  return queryTerms([pattern, ...keywords].join('\n'));
}

/** The terms by which to look up the candidates for a text. */
export function queryTerms(text: string): string[] {
  return [...new Set(toTerms(text))];
}
