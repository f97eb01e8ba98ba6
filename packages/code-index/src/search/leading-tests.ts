import type { TermWeights } from '@hardwon/terms';
import type { IndexedFile } from '../cache/cache-file';

const LEADING_TESTS = 10;
/** How quickly a test's say falls with its score. */
const SHARPNESS = 6;

/**
 * The words in the paths of the tests that match the task best. Tests repeat a report's words
 * better than the source does, and are named after what they exercise.
 */
export function termsOfLeadingTests(tests: { file: IndexedFile; score: number }[]): TermWeights {
  const leading = tests.sort((a, b) => b.score - a.score).slice(0, LEADING_TESTS);
  const best = leading[0]?.score ?? 1;
  const weights = new Map<number, number>();
  for (const { file, score } of leading) {
    const say = Math.exp(SHARPNESS * (score / best - 1));
    for (let pair = 0; pair < file.path_terms.length; pair += 2) {
      const term = file.path_terms[pair] ?? 0;
      weights.set(term, (weights.get(term) ?? 0) + say);
    }
  }
  return weights;
}
