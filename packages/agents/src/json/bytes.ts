import { createReadStream } from 'node:fs';

/** Opens a file from its start. A large document is read more than once. */
export type ByteSource = () => AsyncIterable<Buffer>;

const CHUNK_BYTES = 256 * 1024;

/** @param onRead is told how far into the file a reading has come. */
export function fileBytes(path: string, onRead?: (position: number) => void): ByteSource {
  return async function* () {
    let position = 0;
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
      const bytes = chunk as Buffer;
      onRead?.((position += bytes.length));
      yield bytes;
    }
  };
}
