import { toTerms } from '@hardwon/terms';
import { byScore, type Fragment, type FragmentInput, type PackedFragment } from '../fragment';
import { collect } from '../fragment-index';
import { Packing } from '../packing/packing';
import { availableTokens, readRequest, type Budget, type ContextRequest } from '../request';
import { PackingStrategy, type ContextStrategy } from '../strategy';

/** Ranks by BM25. A fragment that shares no term with the query is left out. */
export class SimpleKeywordStrategy extends PackingStrategy implements ContextStrategy {
  readonly name = 'simple-keyword';
  readonly capabilities = { semantic_search: false, graph_navigation: false };

  explain(): string {
    return 'Ranks by keyword match: BM25 over split and stemmed identifiers, with extra weight for fields and for the first line of the query.';
  }

  canHandle(request: ContextRequest = {}): number {
    return readRequest(request).query === undefined ? 0.1 : 0.3;
  }

  rank(input: readonly FragmentInput[], request: ContextRequest = {}): Fragment[] {
    const { query } = readRequest(request);
    const collection = collect(input);
    if (query === undefined) return byDensity(collection.fragments);

    const matches = collection.keywords().search(query);
    const ranked: Fragment[] = [];
    for (let match; (match = collection.fragments[matches.next(Infinity) ?? NaN]);) {
      ranked.push({ ...match, score: matches.score });
    }
    return ranked;
  }

  /** Gives what ranking and then packing would, without ordering the matches that can't fit. */
  override async assemble(
    input: readonly FragmentInput[],
    budget: Budget,
    request: ContextRequest = {},
  ): Promise<PackedFragment[]> {
    const { query } = readRequest(request);
    const collection = collect(input);
    const available = availableTokens(budget);
    const is_counted = collection.has_all_tokens && collection.most_tokens <= available;
    if (query === undefined || collection.has_ties || !is_counted) {
      return super.assemble(collection.fragments, budget, request);
    }

    const packing = new Packing(available, ({ tokens = 0 }) => tokens);
    const matches = collection.keywords().search(query);
    for (let match; (match = collection.fragments[matches.next(packing.room) ?? NaN]);) {
      packing.offer([{ ...match, score: matches.score }]);
    }
    return packing.packed;
  }
}

/** With nothing to match, the most distinct terms for each token is the best guess. */
function byDensity(fragments: readonly Fragment[]): Fragment[] {
  return byScore(
    fragments.map((fragment) => {
      const terms = toTerms(fragment.content);
      const size = Math.max(fragment.tokens ?? 0, terms.length, 1);
      return { ...fragment, score: new Set(terms).size / size };
    }),
  );
}
