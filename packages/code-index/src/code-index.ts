import {
  BreadthDepthNavigatorStrategy,
  ContextPipeline,
  SemanticEmbeddingStrategy,
  type AssembledContext,
  type Budget,
  type ContextRequest,
  type ContextStrategy,
  type Fragment,
  type SemanticOptions,
} from '@hardwon/context-strategies';
import { readCache, writeCache } from './cache/cache-file';
import { refresh, type IndexStatistics, type Progress } from './cache/refresh';
import { leadingPassages, unmatchedPassages } from './candidates';
import { gatherFocus } from './focus';
import { IndexedTree } from './indexed-tree';
import { LeftOut } from './left-out';
import { CodeSearch, type FoundFile } from './search/code-search';
import { o200k } from './tokens/o200k';
import { SourceTree } from './walk/source-tree';

export interface CodeIndexOptions {
  root: string;
  /** Without one, nothing is written. */
  cache_dir?: string;
  /** Called for each file of the tree. */
  onProgress?: Progress;
}

export interface CodeContext extends AssembledContext {
  /** The files that matter, best first, whether or not they fitted. */
  files: string[];
  /** About files that were left out. */
  warnings: string[];
}

const SEARCH = 'code-search';
/** Enough candidates to fill a budget about twice, at four characters a token. */
const CHARACTERS_PER_TOKEN = 8;
/** The passages that a model is given to read: a few seconds' work on a laptop. */
const EMBEDDED_PASSAGES = 150;
/** A small general model judges code less well than the search does. */
const SEMANTIC_WEIGHT = 0.5;

/** Indexes a tree, or brings its cached index up to date. Open it again to see later changes. */
export async function openCodeIndex({
  root,
  cache_dir,
  onProgress,
}: CodeIndexOptions): Promise<CodeIndex> {
  const source = new SourceTree(root);
  // Git lists the files while the cache is read.
  const listing = source.list();
  const cached = cache_dir === undefined ? undefined : readCache(cache_dir);
  const { vocabulary, statistics, left_out, has_changed, ...state } = await refresh(
    source,
    listing,
    cached,
    onProgress,
  );

  let cache_error: string | undefined;
  try {
    if (cache_dir !== undefined && (has_changed || cached === undefined)) {
      writeCache(cache_dir, { terms: vocabulary.terms, ...state });
    }
  } catch (error) {
    cache_error = (error as Error).message;
  }
  const tree = new IndexedTree(source, state, vocabulary);
  return new CodeIndex(tree, new LeftOut(source, left_out), statistics, cache_error);
}

export class CodeIndex {
  readonly statistics: IndexStatistics;
  /** Why the cache could not be saved. The index works all the same. */
  readonly cache_error: string | undefined;
  readonly #tree: IndexedTree;
  readonly #left_out: LeftOut;
  readonly #search: CodeSearch;

  constructor(
    tree: IndexedTree,
    left_out: LeftOut,
    statistics: IndexStatistics,
    cache_error: string | undefined,
  ) {
    this.statistics = statistics;
    this.cache_error = cache_error;
    this.#tree = tree;
    this.#left_out = left_out;
    this.#search = new CodeSearch(tree);
  }

  /** The leading files for a task, best first, with the evidence for each. */
  search(task: string): FoundFile[] {
    return this.#search.search(task);
  }

  /**
   * The code that a request needs, within its budget.
   *
   * @param request its `focus` holds addresses, or paths from the root.
   * @param semantic adds the semantic strategy, with these options.
   */
  async assemble(
    budget: Budget,
    request: ContextRequest,
    semantic?: SemanticOptions,
  ): Promise<CodeContext> {
    const { query = '' } = request;
    const characters = budget.max_tokens * CHARACTERS_PER_TOKEN;
    const found = this.#search.search(query, characters);
    const matches = leadingPassages(found, EMBEDDED_PASSAGES, characters);
    const focus = gatherFocus(
      this.#tree,
      [request.focus ?? []].flat(),
      found.map(({ file }) => file),
      this.#left_out,
    );

    const pipeline = new ContextPipeline({ counter: o200k }).register(SEARCH_STRATEGY);
    if (focus.addresses.length > 0) pipeline.register(new BreadthDepthNavigatorStrategy());
    const extras: Fragment[] = focus.fragments;
    if (semantic !== undefined) {
      const options = { max_candidates: EMBEDDED_PASSAGES, weight: SEMANTIC_WEIGHT, ...semantic };
      pipeline.register(new SemanticEmbeddingStrategy(options));
      // They are embedded after the matches, whose scores may be negative.
      const unmatched = unmatchedPassages(this.#tree, found, EMBEDDED_PASSAGES - matches.length);
      const score = (matches.at(-1)?.score ?? 0) - 1;
      extras.push(...unmatched.map((passage) => ({ ...passage, score })));
    }

    const candidates = new Map(
      [...extras, ...matches].map((fragment) => [fragment.uko_node, fragment]),
    );
    const context = await pipeline.assemble([...candidates.values()], budget, {
      query,
      focus: focus.addresses,
    });
    // Passages of a lesser file may outrank those of a better one, so the search's own order of
    // files stands unless another strategy has had a say.
    const is_fused = context.strategies.some(
      ({ name, status }) => name !== SEARCH && status === 'ranked',
    );
    const ranked = is_fused
      ? [...context.fragments, ...context.dropped].sort((a, b) => b.score - a.score)
      : found.map(({ file }) => file);
    const files = [...new Set(ranked.flatMap(({ path }) => path ?? []))];
    return { ...context, files, warnings: this.#left_out.warnings(query, this.#tree.files) };
  }
}

/** The search needs the whole index, so it has run already, and has given a reason to each match. */
const SEARCH_STRATEGY: ContextStrategy = {
  name: SEARCH,
  canHandle: ({ query }) => (query?.trim() ? 0.9 : 0),
  rank: (fragments) => fragments.filter(({ reason }) => reason).sort((a, b) => b.score - a.score),
};
