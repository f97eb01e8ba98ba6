import { Bm25, Vocabulary } from '@hardwon/terms';
import type { Fragment } from '../fragment';
import { BestFirst } from './best-first';

/** A word in a field counts as this many in the content: the simple form of BM25F. */
const FIELD_WEIGHT = 3;

/** The postings of a list of fragments. */
export class KeywordIndex {
  readonly #vocabulary = new Vocabulary();
  readonly #bm25: Bm25;
  readonly #priors: Float64Array;
  readonly #least_tokens: Float64Array;

  constructor(fragments: readonly Fragment[]) {
    const documents = fragments.map((fragment) => this.#vocabulary.count(searchText(fragment)));
    this.#bm25 = new Bm25(documents, this.#vocabulary.terms.length);
    this.#priors = new Float64Array(fragments.map(({ score }) => score));
    this.#least_tokens = new Float64Array(fragments.map(leastTokens));
  }

  search(query: string): BestFirst {
    const scores = this.#bm25.score(this.#vocabulary.weigh(query));
    return new BestFirst(scores, this.#priors, this.#least_tokens);
  }
}

function searchText({ uko_node, content, fields = {} }: Fragment): string {
  const address = uko_node.replace(/^[\w+.-]+:\/\//, '');
  const named = `${Object.values(fields).join(' ')} `.repeat(FIELD_WEIGHT);
  // `join` gives a flat string, which scans faster than a concatenation.
  return [content, address, named].join(' ');
}

function leastTokens({ tokens = 0, renderings = [] }: Fragment): number {
  return Math.min(tokens, ...renderings.map((rendering) => rendering.tokens ?? 0));
}
