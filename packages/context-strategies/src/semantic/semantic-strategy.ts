import { validate } from '@hardwon/core-types';
import * as z from 'zod';
import { byScore, type Fragment, type FragmentInput } from '../fragment';
import { collect } from '../fragment-index';
import { readRequest, type ContextRequest } from '../request';
import { PackingStrategy, type ContextStrategy } from '../strategy';
import { embedChecked, embedderError, type Embedder } from './embedder';
import { lexicalEmbedder } from './lexical-embedder';

export interface SemanticOptions {
  /** Without one, similarity is lexical: it knows spelling, not meaning. */
  embedder?: Embedder;
  /** Fragments less similar than this are left out. By default, the embedder's own threshold. */
  min_similarity?: number;
  /** Embeds and ranks only this many fragments: those with the highest given `score`. */
  max_candidates?: number;
  /** How much its ranking counts when the pipeline fuses several. */
  weight?: number;
}

const optionsSchema = z.object({
  embedder: z
    .custom<Embedder>((value) => typeof (value as Partial<Embedder> | null)?.embed === 'function', {
      error: 'must have an embed(texts) method',
    })
    .default(lexicalEmbedder),
  min_similarity: z.number().min(-1).max(1).optional(),
  max_candidates: z.int().min(1).optional(),
  weight: z.number().positive().optional(),
});

/** all-MiniLM-L6-v2 puts unrelated phrases at about 0.1, and near-synonyms above 0.4. */
const USUAL_MIN_SIMILARITY = 0.2;
/** The lexical embedder sees the same words as BM25, and judges them less well. */
const LEXICAL_WEIGHT = 0.25;
/** A model may have to be downloaded, and then has every fragment to read. */
const MODEL_TIMEOUT_MS = 30 * 60_000;
/** In characters. It keeps any script within the 8,192 tokens that hosted models take. */
const LONGEST_TEXT = 4000;
/** Beyond those of the current call. */
const MOST_REMEMBERED_VECTORS = 20_000;

/** Ranks by the cosine similarity of embeddings, and remembers the vectors that it has seen. */
export class SemanticEmbeddingStrategy extends PackingStrategy implements ContextStrategy {
  readonly name = 'semantic-embedding';
  readonly capabilities = { semantic_search: true, graph_navigation: false };
  readonly weight: number;
  readonly timeout_ms: number | undefined;
  readonly #embedder: Embedder;
  readonly #min_similarity: number;
  readonly #max_candidates: number | undefined;
  #vectors = new Map<string, Float32Array>();

  constructor(options: SemanticOptions = {}) {
    super();
    const { embedder, min_similarity, max_candidates, weight } = validate(
      optionsSchema,
      options,
      'options',
    );
    this.#embedder = embedder;
    this.#min_similarity = min_similarity ?? embedder.min_similarity ?? USUAL_MIN_SIMILARITY;
    this.#max_candidates = max_candidates;
    this.weight = weight ?? (embedder === lexicalEmbedder ? LEXICAL_WEIGHT : 1);
    this.timeout_ms = embedder === lexicalEmbedder ? undefined : MODEL_TIMEOUT_MS;
  }

  explain(): string {
    return this.#embedder === lexicalEmbedder
      ? 'Ranks by lexical similarity (hashed character 4-grams). Give it an embedder for semantic search by meaning.'
      : `Ranks by semantic similarity to the query, as ${this.#embedder.model} sees it.`;
  }

  canHandle(request: ContextRequest = {}): number {
    return readRequest(request).query === undefined ? 0.1 : 0.6;
  }

  async rank(
    input: readonly FragmentInput[],
    request: ContextRequest = {},
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Fragment[]> {
    const { query } = readRequest(request);
    const fragments = byScore(collect(input).fragments);
    if (query === undefined) return fragments;

    const candidates = fragments
      .filter(({ content }) => /\S/.test(content))
      .slice(0, this.#max_candidates);
    if (candidates.length === 0) return [];
    const texts = [query, ...candidates.map(textOf)].map(clip);
    const [target, ...vectors] = await this.#embed(texts, signal);
    const scored = candidates.map((fragment, place) => ({
      ...fragment,
      score: cosine(target, vectors[place]),
    }));
    return byScore(scored.filter(({ score }) => score >= this.#min_similarity));
  }

  async #embed(texts: string[], signal?: AbortSignal): Promise<(Float32Array | undefined)[]> {
    // Held in a local, since another call may replace the map while this one waits.
    const known = this.#vectors;
    const missing = [...new Set(texts.filter((text) => !known.has(text)))];
    for (const [text, vector] of await embedChecked(this.#embedder, missing, signal)) {
      known.set(text, vector);
    }
    if (known.size > texts.length + MOST_REMEMBERED_VECTORS) {
      const current = new Set(texts);
      this.#vectors = new Map([...known].filter(([text]) => current.has(text)));
    }
    return texts.map((text) => known.get(text));
  }
}

function textOf({ fields, content }: Fragment): string {
  return fields === undefined ? content : [...Object.values(fields), content].join('\n');
}

function clip(text: string): string {
  return text.trim().slice(0, LONGEST_TEXT).toWellFormed();
}

function cosine(a: Float32Array | undefined, b: Float32Array | undefined): number {
  if (a === undefined || a.length !== b?.length) {
    throw embedderError('The embedder gave vectors of different lengths.');
  }
  let product = 0;
  let square_a = 0;
  let square_b = 0;
  for (let place = 0; place < a.length; place++) {
    const x = a[place] ?? 0;
    const y = b[place] ?? 0;
    product += x * y;
    square_a += x * x;
    square_b += y * y;
  }
  return product === 0 ? 0 : product / Math.sqrt(square_a * square_b);
}
