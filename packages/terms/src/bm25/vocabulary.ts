import { termsOfIdentifier } from '../terms';
import type { TermWeights } from './bm25';

/** A text as pairs: a term's id, then how often it occurs. */
export type TermCounts = Uint32Array;

/** Anything that may be an identifier. What isn't ASCII is left for the splitter to judge. */
const TOKEN = /[\w\u0080-\uffff]+/g;

/** Bounds the memo on text that never repeats itself, such as hashes. */
const MOST_REMEMBERED_TOKENS = 500_000;

/** A query's first line is its title. Chosen on the code search benchmark, where 3 to 6 do alike. */
const FIRST_LINE_WEIGHT = 4;

/** Gives terms their ids. Each distinct token is split and stemmed once, which is most of the work. */
export class Vocabulary {
  readonly #terms: string[];
  readonly #ids = new Map<string, number>();
  readonly #idsByToken = new Map<string, number[]>();
  /** All zero between calls. */
  #tally = new Uint32Array(0);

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
    const seen: number[] = [];
    let tally = this.#tally;
    for (const token of text.match(TOKEN) ?? []) {
      const ids = this.#idsByToken.get(token) ?? this.#learn(token);
      if (tally.length < this.#terms.length) tally = this.#growTally();
      for (const id of ids) {
        const count = tally[id] ?? 0;
        if (count === 0) seen.push(id);
        tally[id] = count + 1;
      }
    }
    const counts = new Uint32Array(seen.length * 2);
    seen.forEach((id, place) => {
      counts[place * 2] = id;
      counts[place * 2 + 1] = tally[id] ?? 0;
      tally[id] = 0;
    });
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

  #knownIds(text: string): number[] {
    const known: number[] = [];
    for (const token of text.match(TOKEN) ?? []) {
      const ids =
        this.#idsByToken.get(token) ?? termsOfIdentifier(token).map((term) => this.#ids.get(term));
      for (const id of ids) if (id !== undefined) known.push(id);
    }
    return known;
  }

  #learn(token: string): number[] {
    const ids = termsOfIdentifier(token).map((term) => this.#ids.get(term) ?? this.#add(term));
    if (this.#idsByToken.size >= MOST_REMEMBERED_TOKENS) this.#idsByToken.clear();
    this.#idsByToken.set(token, ids);
    return ids;
  }

  #add(term: string): number {
    const id = this.#terms.push(term) - 1;
    this.#ids.set(term, id);
    return id;
  }

  #growTally(): Uint32Array<ArrayBuffer> {
    const larger = new Uint32Array(this.#terms.length * 2);
    larger.set(this.#tally);
    return (this.#tally = larger);
  }
}
