import { createRequire } from 'node:module';
import { indexFragments, SimpleKeywordStrategy } from '@hardwon/context-strategies';
import { create, insertMultiple, search } from '@orama/orama';
import MiniSearch from 'minisearch';
import type { Abstract } from './scifact';

/** Builds an index, and gives the function that finds the ids of the best abstracts. */
export type Engine = (
  abstracts: Abstract[],
) => Promise<(query: string) => string[] | Promise<string[]>>;

const TOP = 10;
/** Room for about a dozen abstracts, so that hardwon does at least the peers' work. */
const BUDGET = { max_tokens: 4000 };

const require = createRequire(import.meta.url);
const nlp = require('wink-nlp-utils');
const stop_words = nlp.helper.returnWordsFilter(
  require('wink-nlp-utils/src/dictionaries/stop_words.json'),
);
const isStopWord = (word: string) => !stop_words.exclude(word);

/** All leave out stop words, which is what makes a query quick. Otherwise each is as its README has it. */
export const ENGINES: Record<string, Engine> = {
  async hardwon(abstracts) {
    const index = indexFragments(
      abstracts.map(({ id, content }) => ({
        uko_node: id,
        content,
        tokens: Math.ceil(content.length / 4),
      })),
    );
    const strategy = new SimpleKeywordStrategy();
    return async (query) =>
      (await strategy.assemble(index, BUDGET, { query })).map(({ uko_node }) => uko_node);
  },

  async 'wink-bm25'(abstracts) {
    const engine = require('wink-bm25-text-search')();
    engine.defineConfig({ fldWeights: { content: 1 } });
    engine.definePrepTasks([
      nlp.string.lowerCase,
      nlp.string.tokenize0,
      nlp.tokens.removeWords,
      nlp.tokens.stem,
    ]);
    for (const { id, content } of abstracts) engine.addDoc({ content }, id);
    engine.consolidate();
    return (query) => engine.search(query, TOP).map(([id]: [string]) => id);
  },

  async MiniSearch(abstracts) {
    const processTerm = (term: string) =>
      isStopWord(term.toLowerCase()) ? null : term.toLowerCase();
    const engine = new MiniSearch<Abstract>({ fields: ['content'], processTerm });
    engine.addAll(abstracts);
    return (query) =>
      engine
        .search(query)
        .slice(0, TOP)
        .map(({ id }) => id as string);
  },

  async Orama(abstracts) {
    const stopWords = [...stop_words.set()] as string[];
    const engine = create({
      schema: { content: 'string' },
      components: { tokenizer: { stopWords } },
    });
    await insertMultiple(engine, abstracts);
    return async (term) => (await search(engine, { term, limit: TOP })).hits.map(({ id }) => id);
  },
};
