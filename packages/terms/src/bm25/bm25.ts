import type { TermCounts } from './vocabulary';

/** How much each term of a query counts, by its id. */
export type TermWeights = ReadonlyMap<number, number>;

/** Robertson's usual values: how soon repeats stop counting, and how much length is held against a text. */
const DEFAULTS = { k1: 1.2, b: 0.75 };

/**
 * Okapi BM25 on postings in three flat arrays. All of a posting's score but the term's rarity is
 * worked out at the start, so a query costs one multiplication and one addition for each posting.
 */
export class Bm25 {
  readonly #size: number;
  /** Term `t` has the postings from `starts[t]` up to `starts[t + 1]`. */
  readonly #starts: Uint32Array;
  readonly #documents: Uint32Array;
  readonly #impacts: Float32Array;

  /** @param term_count more than the highest id in `documents`. */
  constructor(documents: readonly ArrayLike<number>[], term_count: number, { k1, b } = DEFAULTS) {
    const starts = new Uint32Array(term_count + 1);
    const lengths = documents.map((counts) => tallyPostings(counts, starts));
    for (let term = 1; term <= term_count; term++) {
      starts[term] = (starts[term] ?? 0) + (starts[term - 1] ?? 0);
    }
    const mean_length = lengths.reduce((sum, length) => sum + length, 0) / documents.length;

    this.#size = documents.length;
    this.#starts = starts;
    this.#documents = new Uint32Array(starts[term_count] ?? 0);
    this.#impacts = new Float32Array(this.#documents.length);
    documents.forEach((counts, document) => {
      const damping = k1 * (1 - b + (b * (lengths[document] ?? 0)) / mean_length);
      this.#post(document, counts, damping);
    });
  }

  /** An index of one query's terms alone. It gives the same scores, and is much quicker to build. */
  static forQuery(documents: readonly TermCounts[], term_count: number, query: TermWeights): Bm25 {
    const is_asked = new Uint8Array(term_count);
    for (const term of query.keys()) is_asked[term] = 1;
    return new Bm25(
      documents.map((counts) => keepAsked(counts, is_asked)),
      term_count + 1,
    );
  }

  /** The inverse document frequency of a term. */
  rarity(term: number): number {
    const holders = (this.#starts[term + 1] ?? this.#documents.length) - this.#startOf(term);
    return Math.log(1 + (this.#size - holders + 0.5) / (holders + 0.5));
  }

  /**
   * The score of each document, 0 where it has none of the terms.
   *
   * @param collection says how rare a term is, when these documents are only a sample.
   */
  score(query: TermWeights, collection: Pick<Bm25, 'rarity'> = this): Float32Array {
    const scores = new Float32Array(this.#size);
    const documents = this.#documents;
    const impacts = this.#impacts;
    for (const [term, weight] of query) {
      const factor = weight * collection.rarity(term);
      const end = this.#startOf(term + 1);
      for (let posting = this.#startOf(term); posting < end; posting++) {
        const document = documents[posting] ?? 0;
        scores[document] = (scores[document] ?? 0) + factor * (impacts[posting] ?? 0);
      }
    }
    return scores;
  }

  #startOf(term: number): number {
    return this.#starts[term] ?? this.#documents.length;
  }

  /** Fills each term's postings from its end, which leaves `starts` at their beginnings. */
  #post(document: number, counts: ArrayLike<number>, damping: number): void {
    for (let pair = 0; pair < counts.length; pair += 2) {
      const term = counts[pair] ?? 0;
      const count = counts[pair + 1] ?? 0;
      const posting = (this.#starts[term] = (this.#starts[term] ?? 0) - 1);
      this.#documents[posting] = document;
      this.#impacts[posting] = count / (count + damping);
    }
  }
}

/** Adds a document's postings to each term's total, and gives the document's length. */
function tallyPostings(counts: ArrayLike<number>, totals: Uint32Array): number {
  let length = 0;
  for (let pair = 0; pair < counts.length; pair += 2) {
    const term = counts[pair] ?? 0;
    totals[term] = (totals[term] ?? 0) + 1;
    length += counts[pair + 1] ?? 0;
  }
  return length;
}

/** One extra term stands for all that were not asked for, so that the length is the same. */
function keepAsked(counts: TermCounts, is_asked: Uint8Array): number[] {
  const kept: number[] = [];
  let others = 0;
  for (let pair = 0; pair < counts.length; pair += 2) {
    const term = counts[pair] ?? 0;
    const count = counts[pair + 1] ?? 0;
    if (is_asked[term] === 1) kept.push(term, count);
    else others += count;
  }
  kept.push(is_asked.length, others);
  return kept;
}
