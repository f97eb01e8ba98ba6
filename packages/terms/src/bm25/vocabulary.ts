import { stem, termsOfIdentifier, toWords } from '../terms';
import type { TermWeights } from './bm25';
import { TokenTable } from './token-table';

/** A text as pairs: a term's id, then how often it occurs. */
export type TermCounts = Uint32Array;

/** A query's first line is its title. Set once, before the code search's weights were fitted. */
const FIRST_LINE_WEIGHT = 4;

const POOL_LENGTH = 8192;

/** Gives terms their ids. Each distinct token is split and stemmed once, which is most of the work. */
export class Vocabulary {
  readonly #terms: string[];
  readonly #ids = new Map<string, number>();
  readonly #tokens = new TokenTable();
  /** All zero between calls. */
  #tally = new Int32Array(0);
  #pool = new Uint32Array(0);
  #pool_used = 0;

  constructor(terms: readonly string[] = []) {
    this.#terms = [...terms];
    terms.forEach((term, id) => this.#ids.set(term, id));
  }

  /** Each term, at the place of its id. */
  get terms(): readonly string[] {
    return this.#terms;
  }

  /** Counts the terms of a text, and gives ids to those that are new. */
  count(text: string): TermCounts {
    const ids = this.#tokens.scan(text, this.#learn, true);
    if (this.#tally.length < this.#terms.length)
      this.#tally = new Int32Array(this.#terms.length * 2);
    const tally = this.#tally;
    // The distinct ids gather at the front of the list.
    let distinct = 0;
    for (let place = 0; place < ids.length; place++) {
      const id = ids[place] ?? 0;
      const count = tally[id] ?? 0;
      if (count === 0) ids[distinct++] = id;
      tally[id] = count + 1;
    }
    const counts = this.#allocate(distinct * 2);
    for (let place = 0; place < distinct; place++) {
      const id = ids[place] ?? 0;
      counts[place * 2] = id;
      counts[place * 2 + 1] = tally[id] ?? 0;
      tally[id] = 0;
    }
    return counts;
  }

  /** The known terms of a query. A repeat adds less and less, and the first line weighs more. */
  weigh(query: string): TermWeights {
    const weights = new Map<number, number>();
    for (const id of this.#knownIds(query)) weights.set(id, (weights.get(id) ?? 0) + 1);
    for (const [id, count] of weights) if (count > 1) weights.set(id, 1 + Math.log(count));

    const [title = '', body] = query.trim().split('\n', 2);
    if (body === undefined) return weights;
    for (const id of new Set(this.#knownIds(title))) {
      weights.set(id, (weights.get(id) ?? 1) + FIRST_LINE_WEIGHT - 1);
    }
    return weights;
  }

  /** Gives a function that turns a text into the ids of its words, in order, with -1 for those not wanted. */
  reader(wanted: Iterable<number>): (text: string) => number[] {
    const tokens = new TokenTable();
    const ids = new Map([...wanted].map((id) => [this.#terms[id] ?? '', id]));
    // Stemming is most of the work, and leaves a word's first letters as they are.
    const starts = new Set([...ids.keys()].map((term) => term.slice(0, 2)));
    const idOf = (word: string) =>
      starts.has(word.slice(0, 2)) ? (ids.get(stem(word)) ?? -1) : -1;
    return (text) => tokens.scan(text, (token) => toWords(token).map(idOf), true);
  }

  #knownIds(text: string): number[] {
    return this.#tokens.scan(text, this.#lookUp, false);
  }

  readonly #lookUp = (token: string) =>
    termsOfIdentifier(token).flatMap((term) => this.#ids.get(term) ?? []);

  readonly #learn = (token: string) =>
    termsOfIdentifier(token).map((term) => this.#ids.get(term) ?? this.#add(term));

  /** A buffer of its own would cost a short text more than counting it does. */
  #allocate(length: number): Uint32Array {
    if (this.#pool_used + length > this.#pool.length) {
      this.#pool = new Uint32Array(Math.max(length, POOL_LENGTH));
      this.#pool_used = 0;
    }
    return this.#pool.subarray(this.#pool_used, (this.#pool_used += length));
  }

  #add(term: string): number {
    const id = this.#terms.push(term) - 1;
    this.#ids.set(term, id);
    return id;
  }
}
