import type { TranscriptMessage } from '@hardwon/core-types';

/** More than a model's context holds, so what is dropped is what the agent could no longer see. */
const MOST_CHARACTERS = 8_000_000;
/** Counts a message's own weight in memory, so that millions of short ones are bounded too. */
const OVERHEAD = 100;

/** The messages since the last call. It stays bounded in a conversation that makes none. */
export class Backlog {
  #messages: TranscriptMessage[] = [];
  #characters = 0;
  #dropped = 0;

  add(message: TranscriptMessage): void {
    this.#messages.push(message);
    this.#characters += weigh(message);
    if (this.#characters <= MOST_CHARACTERS) return;

    let count = 0;
    for (const oldest of this.#messages.slice(0, -1)) {
      if (this.#characters <= MOST_CHARACTERS / 2) break;
      this.#characters -= weigh(oldest);
      count++;
    }
    this.#messages.splice(0, count);
    this.#dropped += count;
  }

  take(): TranscriptMessage[] {
    const messages = this.#messages;
    if (this.#dropped > 0)
      messages.unshift({ role: 'system', content: `[hardwon cut ${this.#dropped} messages here]` });
    [this.#messages, this.#characters, this.#dropped] = [[], 0, 0];
    return messages;
  }
}

function weigh(message: TranscriptMessage): number {
  return OVERHEAD + ('content' in message ? message.content.length : 0);
}
