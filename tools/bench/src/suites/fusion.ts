/** What a real embedding model adds to keyword search on SciFact, through the pipeline. */
import { join } from 'node:path';
import {
  cacheVectors,
  ContextPipeline,
  createLocalEmbedder,
  indexFragments,
  SemanticEmbeddingStrategy,
  SimpleKeywordStrategy,
  type ContextStrategy,
} from '@hardwon/context-strategies';
import { mean } from '../averages';
import { ndcgAt10, readSciFact } from '../context/scifact';
import type { Suite } from '../suite';

/** Every abstract costs the same, so that the budget keeps the top ten and packing changes no rank. */
const counter = { count: () => 1 };

const suite: Suite = async ({ data, corpora, scratch }) => {
  const { abstracts, claims } = readSciFact(data);
  const index = indexFragments(abstracts.map(({ id, content }) => ({ uko_node: id, content })));
  const model = createLocalEmbedder({ resolve_from: import.meta.dirname });
  // Embedding takes minutes, so the vectors are kept beside the corpora.
  const embedder = cacheVectors(model, join(corpora ?? scratch, '.cache'));
  const keyword = new SimpleKeywordStrategy();
  const semantic = new SemanticEmbeddingStrategy({ embedder });

  async function ndcgOf(...strategies: ContextStrategy[]): Promise<number[]> {
    const pipeline = new ContextPipeline({ counter });
    for (const strategy of strategies) pipeline.register(strategy);
    const scores: number[] = [];
    for (const claim of claims) {
      const result = await pipeline.assemble(index, { max_tokens: 10 }, { query: claim.query });
      const fault = result.strategies.find(({ status }) => status !== 'ranked');
      if (fault) throw new Error(`${fault.name}: ${fault.message}`);
      scores.push(
        ndcgAt10(
          result.fragments.map(({ uko_node }) => uko_node),
          claim,
        ),
      );
    }
    return scores;
  }

  const alone = await ndcgOf(keyword);
  const fused = await ndcgOf(keyword, semantic);
  const gains = fused.map((score, place) => score - (alone[place] ?? 0));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / gains.length);
  return [
    {
      measure: `nDCG@10, keyword fused with ${model.model}`,
      value: `${mean(fused).toFixed(3)}, a gain of ${gain.toFixed(3)} ± ${error.toFixed(3)}`,
      beside: `keyword alone ${mean(alone).toFixed(3)}, model alone ${mean(await ndcgOf(semantic)).toFixed(3)}`,
    },
  ];
};
export default suite;
