import { createReadStream } from 'node:fs';
import { Decompress } from 'fzstd';

/** Opens a file from its start. A large document is read more than once. */
export type ByteSource = () => AsyncIterable<Buffer>;

const CHUNK_BYTES = 256 * 1024;

/** Compressed bytes can stand for 30,000 times as many, so few are unpacked at once. */
const COMPRESSED_CHUNK_BYTES = 2048;

/**
 * A file's bytes, unpacked if it is named `.zst`.
 *
 * @param onRead is told how far into the file a reading has come.
 */
export function fileBytes(path: string, onRead?: (position: number) => void): ByteSource {
  async function* read(highWaterMark: number) {
    let position = 0;
    for await (const chunk of createReadStream(path, { highWaterMark })) {
      const bytes = chunk as Buffer;
      onRead?.((position += bytes.length));
      yield bytes;
    }
  }
  return () => (path.endsWith('.zst') ? unpack(read(COMPRESSED_CHUNK_BYTES)) : read(CHUNK_BYTES));
}

async function* unpack(compressed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const ready: Buffer[] = [];
  const zstd = new Decompress((bytes) => ready.push(Buffer.from(bytes)));
  for await (const chunk of compressed) {
    zstd.push(chunk);
    yield* ready.splice(0);
  }
  zstd.push(new Uint8Array(), true);
  yield* ready;
}
