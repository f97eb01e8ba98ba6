import { countWords, joinPairs, straddles } from './character-pairs';
import { isCommon } from './common-words';
import { readText, type Matchable } from './pattern-terms';

/** How widespread a text's terms are among the patterns that could match it. */
export interface TermFrequencies {
  /** The number of patterns. */
  total: number;
  /** How many of them have each of the text's terms. A term that none has may be left out. */
  counts: ReadonlyMap<string, number>;
}

export interface TextMatch<Pattern> {
  pattern: Pattern;
  /** Between 0 and 1; higher is closer. */
  score: number;
  reason: string;
}

// These three were chosen on duplicate bug titles (docs/benchmarks.md). A rare word weighs 1.
const COMMON_WEIGHT = 0.5;
/** What two words add by standing side by side in both texts. */
const PHRASE_WEIGHT = 0.3;
/** About two rare words that make up half of each text. */
const LEAST_STRENGTH = 1.05;
/** Among fewer patterns than this, fewer agree by chance, so the least strength falls evenly. */
const FEW_PATTERNS = 50;
const LEAST_STRENGTH_ALONE = 0.7;

/** A text that holds this share of a pattern matches it, however much else it says. */
const LEAST_COVERAGE = 0.9;
/** One word is enough only if it is all that the pattern says, and weighs this much. */
const LEAST_LONE_WEIGHT = 0.75;
/** Counts from fewer patterns say little about a word, and are read as if from this many. */
const SMALLEST_STORE = 100;
/** Counts are known for the text's terms alone. A pattern's other terms are taken to be rare. */
const ASSUMED_COUNT = 2;
const MOST_WORDS_IN_REASON = 6;

interface Query {
  terms: Set<string>;
  phrases: Set<string>;
  /** The weight of all its terms and phrases. */
  size: number;
  least_strength: number;
  weigh: (term: string) => number;
}

/**
 * The candidates that a text is about, best first. A match needs two shared words that make up
 * much of both texts, or else all of a pattern's description or of its keywords.
 */
export function matchText<Pattern extends Matchable>(
  text: string,
  candidates: readonly Pattern[],
  frequencies: TermFrequencies,
): TextMatch<Pattern>[] {
  const query = toQuery(text, frequencies);
  return candidates
    .flatMap((pattern) => {
      const [best] = [
        compare(query, pattern.pattern, []),
        compare(query, '', pattern.keywords),
        compare(query, pattern.pattern, pattern.keywords),
      ]
        .filter((overlap) => overlap !== undefined)
        .sort((a, b) => b.strength - a.strength);
      if (!best) return [];
      return { pattern, score: best.strength / (1 + best.strength), reason: reasonFor(best.words) };
    })
    .sort((a, b) => b.score - a.score);
}

function toQuery(text: string, { total, counts }: TermFrequencies): Query {
  const sequence = readText(text).terms;
  const terms = new Set(sequence);
  const phrases = phrasesOf(sequence);
  const patterns = Math.max(total, SMALLEST_STORE);
  const weigh = (term: string) => {
    const count = terms.has(term) ? counts.get(term) || 1 : ASSUMED_COUNT;
    const rarity = Math.log1p(patterns / count) / Math.log1p(patterns);
    return isCommon(term) ? rarity * COMMON_WEIGHT : rarity;
  };
  const size = sum([...terms], weigh) + phrases.size * PHRASE_WEIGHT;
  const crowding = Math.min(total / FEW_PATTERNS, 1);
  const least_strength = LEAST_STRENGTH_ALONE + (LEAST_STRENGTH - LEAST_STRENGTH_ALONE) * crowding;
  return { terms, phrases, weigh, size, least_strength };
}

/** What the query shares with a description and its keywords, if that is enough for a match. */
function compare(query: Query, description: string, keywords: readonly string[]) {
  const { words, terms } = readText([description, ...keywords].join('\n'));
  const distinct = [...new Set(terms)];
  const shared = distinct.filter((term) => query.terms.has(term));
  if (shared.length === 0) return undefined;
  const others = distinct.filter((term) => !query.terms.has(term) && !straddles(term, shared));
  const phrases = [...phrasesOf(readText(description).terms)];

  const weight = sum(shared, query.weigh);
  const whole = weight + sum(others, query.weigh);
  const overlap =
    weight + phrases.filter((phrase) => query.phrases.has(phrase)).length * PHRASE_WEIGHT;
  const cosine = overlap / Math.sqrt(query.size * (whole + phrases.length * PHRASE_WEIGHT));
  // The cosine alone favours short texts, which agree by chance; the overlap alone, long ones.
  const strength = overlap * cosine;

  const isEnough =
    countWords(shared) < 2
      ? others.length === 0 && shared.some((term) => query.weigh(term) >= LEAST_LONE_WEIGHT)
      : weight / whole >= LEAST_COVERAGE ||
        (strength >= query.least_strength && !shared.every(isCommon));
  if (!isEnough) return undefined;
  return { strength, words: shared.map((term) => words[terms.indexOf(term)] ?? term) };
}

function phrasesOf(terms: string[]): Set<string> {
  return new Set(terms.slice(1).map((term, index) => `${terms[index]} ${term}`));
}

function sum(terms: string[], weigh: Query['weigh']): number {
  return terms.reduce((total, term) => total + weigh(term), 0);
}

function reasonFor(shared: string[]): string {
  const words = joinPairs(shared);
  const more = words.length - MOST_WORDS_IN_REASON;
  return `the text mentions ${words.slice(0, MOST_WORDS_IN_REASON).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
