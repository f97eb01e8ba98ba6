import { toWords } from '@hardwon/terms';
import type { Embedder } from './embedder';

const GRAM = 4;
/** Chance collisions give a similarity of about 1/√dimensions, a fifth of the threshold. */
const DIMENSIONS = 2048;

/** Hashed character 4-grams. It knows spelling, typos included, and nothing of meaning. */
export const lexicalEmbedder: Embedder = {
  model: 'lexical',
  min_similarity: 0.11,
  embed: async (texts) => texts.map(hashGrams),
};

function hashGrams(text: string): Float32Array {
  const vector = new Float32Array(DIMENSIONS);
  for (const word of new Set(toWords(text))) {
    const padded = ` ${word} `.padEnd(GRAM);
    for (let start = 0; start + GRAM <= padded.length; start++) {
      const hash = fnv1a(padded, start);
      const slot = (hash >>> 8) % DIMENSIONS;
      // A sign makes collisions cancel out, where they would otherwise add up.
      vector[slot] = (vector[slot] ?? 0) + (hash < 0 ? -1 : 1);
    }
  }
  return vector;
}

function fnv1a(text: string, start: number): number {
  let hash = 0x811c9dc5;
  for (let place = start; place < start + GRAM; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return Math.imul(hash ^ (hash >>> 15), 0x01000193);
}
