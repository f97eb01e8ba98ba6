import { HardwonError } from '@hardwon/core-types';

/** Turns texts into vectors that point the same way when the texts are alike. */
export interface Embedder {
  /** Names the model and whatever else changes its vectors. They are cached under it. */
  readonly model: string;
  /** The cosine similarity below which this model's texts are unrelated. */
  readonly min_similarity?: number;
  /** One vector for each text, in order, all of one length. No text is blank. It may reject. */
  embed(texts: string[], options?: { signal?: AbortSignal }): Promise<ArrayLike<number>[]>;
}

export function embedderError(message: string, cause?: unknown): HardwonError {
  return new HardwonError('embedder', message, { cause });
}

/** Calls an embedder and holds it to its contract. Gives each text with its vector. */
export async function embedChecked(
  embedder: Embedder,
  texts: string[],
  signal?: AbortSignal,
): Promise<[string, Float32Array][]> {
  if (texts.length === 0) return [];
  signal?.throwIfAborted();
  const vectors = await embedder.embed(texts, { signal });
  if (vectors.length !== texts.length) {
    throw embedderError(`The embedder gave ${vectors.length} vectors for ${texts.length} texts.`);
  }
  return texts.map((text, place) => {
    const vector = new Float32Array(vectors[place] ?? []);
    if (vector.length > 0 && vector.every(Number.isFinite)) return [text, vector];
    throw embedderError('The embedder gave a vector that is empty or holds other than numbers.');
  });
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  const starts = Array.from({ length: Math.ceil(items.length / size) }, (_, batch) => batch * size);
  return starts.map((start) => items.slice(start, start + size));
}
