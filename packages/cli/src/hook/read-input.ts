import { readSync } from 'node:fs';

/** Agents cut a tool's result far below this. */
const LARGEST_EVENT_BYTES = 16 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
/** An agent writes its event at once. After this long with nothing, no more is coming. */
const LONGEST_PAUSE_MS = 1500;
const POLL_MS = 1;

type Binding = (name: 'pipe_wrap') => { Pipe: new (type: 0) => { open(fd: number): void } };

/** Reads the JSON on stdin. `process.stdin` would cost a third of a start of Node. */
export function readInput(): Record<string, unknown> {
  try {
    // Makes a read return when the pipe is empty. Without it, we wait until the pipe is closed.
    const { Pipe } = (Reflect.get(process, 'binding') as Binding)('pipe_wrap');
    new Pipe(0).open(0);
  } catch {
    // Node may drop this interface.
  }

  const chunks: Buffer[] = [];
  for (let size = 0, chunk; (chunk = readChunk()).length > 0; chunks.push(chunk)) {
    size += chunk.length;
    if (size > LARGEST_EVENT_BYTES) throw new Error('The event is over 16 MB.');
  }
  try {
    const text = Buffer.concat(chunks)
      .toString()
      .replace(/^\ufeff/, '');
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    // The parser's own message quotes the input.
    throw new Error('The event on stdin is not JSON.');
  }
}

/** Empty at the end. The pause is counted in tries, so a busy machine doesn't shorten it. */
function readChunk(): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let waited = 0; waited < LONGEST_PAUSE_MS; waited += pause(waited)) {
    try {
      return buffer.subarray(0, readSync(0, buffer));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
    }
  }
  return Buffer.alloc(0);
}

/** Sleeps, for longer as the wait goes on, and gives for how long. */
function pause(waited: number): number {
  const ms = POLL_MS + waited / 20;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  return ms;
}
