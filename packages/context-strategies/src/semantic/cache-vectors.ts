import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { embedChecked, inBatches, type Embedder } from './embedder';

/** The format's version is in the folder's name, so releases never read or change each other's files. */
const FOLDER = 'vectors-v1';
/** Texts that are embedded and saved at a time, so that an interrupted run keeps its work. */
const BATCH = 256;
const CHECKSUM_BYTES = 4;

/**
 * Keeps an embedder's vectors in `directory`, one file for each model and text. Processes may share
 * it. A damaged file is made again, and a folder that can't be written only costs time.
 */
export function cacheVectors(embedder: Embedder, directory: string): Embedder {
  const folder = join(directory, FOLDER);
  const pathOf = (text: string) =>
    join(folder, createHash('sha256').update(`${embedder.model}\0${text}`).digest('hex'));

  return {
    model: embedder.model,
    min_similarity: embedder.min_similarity,
    async embed(texts, { signal } = {}) {
      const vectors = new Map<string, Float32Array | undefined>();
      for (const batch of inBatches([...new Set(texts)], BATCH)) {
        for (const text of batch) vectors.set(text, await readVector(pathOf(text)));
        const missing = batch.filter((text) => vectors.get(text) === undefined);
        for (const [text, vector] of await embedChecked(embedder, missing, signal)) {
          vectors.set(text, vector);
          await writeVector(folder, pathOf(text), vector).catch(() => undefined);
        }
      }
      return texts.map((text) => vectors.get(text) ?? []);
    },
  };
}

async function readVector(path: string): Promise<Float32Array | undefined> {
  const file = await readFile(path).catch(() => undefined);
  if (file === undefined || file.length <= CHECKSUM_BYTES) return undefined;
  const bytes = new Uint8Array(file.subarray(CHECKSUM_BYTES));
  return file.readUInt32LE() === crc32(bytes) ? new Float32Array(bytes.buffer) : undefined;
}

async function writeVector(folder: string, path: string, vector: Float32Array): Promise<void> {
  const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), new Uint8Array(vector.buffer)]);
  file.writeUInt32LE(crc32(file.subarray(CHECKSUM_BYTES)));
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(path, file, { fsync: false });
}
