import { patternTerms, queryTerms, type Matchable } from './pattern-terms';

export interface TermFrequencies {
  total: number;
  counts: ReadonlyMap<string, number>;
}

export interface TextMatch<Pattern> {
  pattern: Pattern;
  score: number;
  reason: string;
}

export function matchText<Pattern extends Matchable>(
  text: string,
  candidates: readonly Pattern[],
  frequencies: TermFrequencies,
): TextMatch<Pattern>[] {
  const query = new Set(queryTerms(text));
  return candidates
    .flatMap((pattern) => {
      const terms = patternTerms(pattern);
      const shared = terms.filter((term) => query.has(term));
      const score = shared.length / terms.length;
      return shared.length > 1 && frequencies.total > 0
        ? [{ pattern, score, reason: `shares ${shared.join(', ')}` }]
        : [];
    })
    .sort((a, b) => b.score - a.score);
}
