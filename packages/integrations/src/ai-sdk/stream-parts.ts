/** A reply is stored whole, so that a run that streamed and one that didn't replay each other. */
import type { Generated, Part } from './sdk';

const BLOCK_PART = /^(text|reasoning)-(?:start|delta|end)$/;
const WHOLE_PARTS = ['tool-call', 'tool-result', 'tool-approval-request', 'file', 'source'];

/** Puts a reply together from its stream. */
export class ReplyBuilder {
  readonly #reply: Generated = { content: [] };
  readonly #openBlocks = new Map<string, Part>();
  #failed = false;

  /** Gives the reply at its last part, unless the stream carried an error. */
  add(part: Part): Generated | undefined {
    const kind = BLOCK_PART.exec(part.type)?.[1];
    if (kind) this.#extendBlock(kind, part);
    else if (WHOLE_PARTS.includes(part.type)) this.#reply.content.push(part);
    else if (part.type === 'response-metadata')
      this.#reply.response = { ...this.#reply.response, ...part };
    else if (part.type === 'error') this.#failed = true;
    return part.type === 'finish' && !this.#failed ? { ...this.#reply, ...part } : undefined;
  }

  #extendBlock(kind: string, { type, id, delta = '', providerMetadata }: Part): void {
    const name = `${kind} ${id}`;
    let block = this.#openBlocks.get(name);
    if (!block) {
      block = { type: kind, text: '' };
      this.#openBlocks.set(name, block);
      this.#reply.content.push(block);
    }
    block.text += delta;
    block.providerMetadata = providerMetadata ?? block.providerMetadata;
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
  const { type, text, providerMetadata } = part;
  if (type !== 'text' && type !== 'reasoning') return [part];
  const id = String(index);
  return [
    { type: `${type}-start`, id, providerMetadata },
    { type: `${type}-delta`, id, delta: text },
    { type: `${type}-end`, id },
  ];
}
