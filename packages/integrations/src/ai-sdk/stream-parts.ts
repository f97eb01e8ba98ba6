/** A reply is stored whole, so that a run that streamed and one that didn't replay each other. */
import type { Generated, Part } from './sdk';

const BLOCK_PART = /^(text|reasoning)-(?:start|delta|end)$/;
/** The parts that are about the stream. Any other is content, of whatever kind the SDK adds. */
const STREAM_PART = /^(?:stream-start|tool-input-\w+|raw|ping|error|finish)$/;

interface Watcher {
  finish(reply: Generated): void;
  fail(error: unknown): void;
}

/** The same stream. The watcher is told once: of the whole reply, or of why there is none. */
export function watchStream(stream: ReadableStream<Part>, watcher: Watcher): ReadableStream<Part> {
  const reader = stream.getReader();
  const builder = new ReplyBuilder();
  let told = false;
  const tell = (how: () => void) => {
    if (!told) how();
    told = true;
  };
  return new ReadableStream({
    async pull(controller) {
      const { done, value: part } = await reader.read().catch((error: unknown) => {
        tell(() => watcher.fail(error));
        throw error;
      });
      if (done) {
        tell(() => watcher.fail('The stream ended before the reply did.'));
        return controller.close();
      }
      if (part.type === 'error') tell(() => watcher.fail(part.error));
      const reply = builder.add(part);
      if (reply) tell(() => watcher.finish(reply));
      controller.enqueue(part);
    },
    cancel(reason: unknown) {
      tell(() => watcher.fail(reason ?? 'The stream was cancelled.'));
      return reader.cancel(reason);
    },
  });
}

/** Puts a reply together from its stream. */
class ReplyBuilder {
  readonly #reply: Generated = { content: [] };
  readonly #openBlocks = new Map<string, Part>();

  /** Gives the reply at its last part. */
  add(part: Part): Generated | undefined {
    const kind = BLOCK_PART.exec(part.type)?.[1];
    if (kind) this.#extendBlock(kind, part);
    else if (part.type === 'response-metadata')
      this.#reply.response = { ...this.#reply.response, ...part };
    else if (!STREAM_PART.test(part.type)) this.#reply.content.push(part);
    return part.type === 'finish' ? { ...this.#reply, ...part } : undefined;
  }

  #extendBlock(kind: string, { type, id, delta = '', ...more }: Part): void {
    const name = `${kind} ${id}`;
    let block = this.#openBlocks.get(name);
    if (!block) {
      block = { type: kind, text: '' };
      this.#openBlocks.set(name, block);
      this.#reply.content.push(block);
    }
    block.text += delta;
    // Such as its signature, or its citations.
    Object.assign(
      block,
      Object.fromEntries(Object.entries(more).filter(([, value]) => value != null)),
    );
    if (type.endsWith('-end')) this.#openBlocks.delete(name);
  }
}

export function toStream({ content, response, warnings, ...end }: Generated): ReadableStream<Part> {
  const parts = [
    { type: 'stream-start', warnings: [] },
    { type: 'response-metadata', ...response },
    ...content.flatMap(toParts),
    { type: 'finish', ...end },
  ];
  return new ReadableStream({
    start(controller) {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
}

function toParts(part: Part, index: number): Part[] {
  const { type, text, ...more } = part;
  if (type !== 'text' && type !== 'reasoning') return [part];
  const id = String(index);
  return [
    { type: `${type}-start`, id, providerMetadata: more.providerMetadata },
    { type: `${type}-delta`, id, delta: text },
    { ...more, type: `${type}-end`, id },
  ];
}
