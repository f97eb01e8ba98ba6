import { validate } from '@hardwon/core-types';
import * as z from 'zod';
import { embedChecked, inBatches, type Embedder } from './embedder';
import { VectorFolder } from './vector-folder';

/** Texts that are embedded and saved at a time, so that an interrupted run keeps its work. */
const BATCH = 256;

const optionsSchema = z.object({
  max_bytes: z
    .int()
    .min(0)
    .default(256 * 1024 * 1024),
});

/**
 * Keeps an embedder's vectors in `directory`, one file for each model and text. Processes may share
 * it. A damaged file is made again, and a folder that can't be written only costs time. Vectors go
 * after a month unused or, past `max_bytes`, the least recently used first.
 */
export function cacheVectors(
  embedder: Embedder,
  directory: string,
  options: { max_bytes?: number } = {},
): Embedder {
  const { max_bytes } = validate(optionsSchema, options, 'options');
  const folder = new VectorFolder(directory, embedder.model, max_bytes);

  return {
    model: embedder.model,
    min_similarity: embedder.min_similarity,
    async embed(texts, { signal } = {}) {
      const vectors = new Map<string, Float32Array | undefined>();
      for (const batch of inBatches([...new Set(texts)], BATCH)) {
        for (const text of batch) vectors.set(text, await folder.read(text));
        const missing = batch.filter((text) => vectors.get(text) === undefined);
        for (const [text, vector] of await embedChecked(embedder, missing, signal)) {
          vectors.set(text, vector);
          await folder.write(text, vector).catch(() => undefined);
        }
      }
      await folder.prune().catch(() => undefined);
      return texts.map((text) => vectors.get(text) ?? []);
    },
  };
}
