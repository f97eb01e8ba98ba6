export { HardwonError, ValidationError } from '@hardwon/core-types';
export type { Edge, Fragment, FragmentInput, PackedFragment, Rendering } from './fragment';
export { indexFragments, type FragmentIndex } from './fragment-index';
export { SimpleKeywordStrategy } from './keyword/simple-keyword-strategy';
export { fitMessages, type FitOptions, type FittedMessages } from './messages/fit-messages';
export { BreadthDepthNavigatorStrategy } from './navigator/navigator-strategy';
export { loadTokenCounter, type TokenCounter } from './packing/token-counter';
export {
  ContextPipeline,
  type AssembledContext,
  type PipelineOptions,
} from './pipeline/context-pipeline';
export type { DroppedFragment } from './pipeline/fill-budget';
export type { StrategyReport } from './pipeline/run-strategies';
export type { Budget, ContextRequest } from './request';
export { cacheVectors } from './semantic/cache-vectors';
export type { Embedder } from './semantic/embedder';
export { createLocalEmbedder, type LocalEmbedderOptions } from './semantic/local-embedder';
export { createOpenAIEmbedder, type OpenAIEmbedderOptions } from './semantic/openai-embedder';
export { SemanticEmbeddingStrategy, type SemanticOptions } from './semantic/semantic-strategy';
export type { ContextStrategy } from './strategy';
