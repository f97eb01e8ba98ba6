import { isIdField, present, serialize } from '../present';

/** About a hundred lines. Most messages and outputs are shorter. */
export const LONGEST_TEXT = 6000;
/** A shorter string is not worth a reference. */
const SHORTEST_POOLED = 20;

/** Writes views as JSON in which each long text is stored once, and counts the bytes so far. */
export class TextPool {
  bytes = 0;
  has_cut = false;
  readonly #indexes = new Map<string, number>();

  constructor(private readonly redact: (text: string) => string) {}

  pack(view: unknown): string {
    const json = serialize(view, (field, stored) => {
      const redacted = this.redact(stored);
      if (isIdField(field)) return this.#refer(redacted);
      const text = present(field, redacted, LONGEST_TEXT);
      this.has_cut ||= field !== 'summary' && redacted.length > LONGEST_TEXT;
      return this.#refer(text);
    });
    this.bytes += Buffer.byteLength(json);
    return json;
  }

  get json(): string {
    return JSON.stringify([...this.#indexes.keys()]);
  }

  #refer(text: string): string | { $: number } {
    if (text.length < SHORTEST_POOLED) return text;
    if (!this.#indexes.has(text)) {
      this.#indexes.set(text, this.#indexes.size);
      this.bytes += Buffer.byteLength(JSON.stringify(text));
    }
    return { $: this.#indexes.get(text) ?? 0 };
  }
}
