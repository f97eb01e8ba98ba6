/** Letters, digits and `_`. What isn't ASCII counts too, and is left for the splitter to judge. */
const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/\w/.test(String.fromCharCode(code))),
);

/** A slot is two hashes, the number of ids plus one (0 when empty), and the id or the place of the ids. */
const SLOT = 4;
/** Bounds the table on text that never repeats itself, such as hashes. */
const MOST_SLOTS = 1 << 21;
/** Tokens that were made to collide cost this many steps at most, and are then not remembered. */
const MOST_PROBES = 32;

/**
 * Turns a text into ids, and remembers the ids of each token. A token is known by 64 bits of hash,
 * made while scanning, so one that was seen before costs no string and one look at memory.
 */
export class TokenTable {
  #slots = new Int32Array(1024 * SLOT);
  #size = 0;
  /** The ids of the tokens that have several. */
  readonly #lists: number[] = [];

  /** `learn` gives the ids of a new token, which are kept if `remember` is set. */
  scan(text: string, learn: (token: string) => number[], remember: boolean): number[] {
    const ids: number[] = [];
    const { length } = text;
    for (let end = 0; end < length; end++) {
      const start = end;
      let low = 0;
      let high = 0;
      for (; end < length; end++) {
        const code = text.charCodeAt(end);
        if (code < 128 && IS_WORD[code] === 0) break;
        low = Math.imul(low + code, 0x9e3779b1) ^ (low >>> 15);
        high = Math.imul(high ^ code, 0x01000193) ^ (high >>> 19);
      }
      if (end === start || this.#recall(low, high, ids)) continue;
      const learned = learn(text.slice(start, end));
      if (remember) this.#remember(low, high, learned);
      for (const id of learned) ids.push(id);
    }
    return ids;
  }

  #recall(low: number, high: number, ids: number[]): boolean {
    const slot = this.#find(low, high);
    const count = (this.#slots[slot + 2] ?? 0) - 1;
    const value = this.#slots[slot + 3] ?? 0;
    if (count === 1) ids.push(value);
    else for (let place = 0; place < count; place++) ids.push(this.#lists[value + place] ?? 0);
    return count >= 0;
  }

  #remember(low: number, high: number, ids: number[]): void {
    if (this.#size * 2 >= MOST_SLOTS) return;
    if (this.#size * 2 * SLOT >= this.#slots.length) this.#grow();
    this.#put(low, high, ids.length + 1, ids.length === 1 ? (ids[0] ?? 0) : this.#lists.length);
    if (ids.length > 1) for (const id of ids) this.#lists.push(id);
    this.#size++;
  }

  /** The token's slot, or the empty one that it would take, or a place past the end. */
  #find(low: number, high: number): number {
    const slots = this.#slots;
    for (let probe = 0; probe < MOST_PROBES; probe++) {
      const slot = (((low ^ (low >>> 16)) + probe) << 2) & (slots.length - 1);
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
    return slots.length;
  }

  #put(low: number, high: number, count: number, value: number): void {
    const slot = this.#find(low, high);
    this.#slots[slot] = low;
    this.#slots[slot + 1] = high;
    this.#slots[slot + 2] = count;
    this.#slots[slot + 3] = value;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      const count = old[slot + 2] ?? 0;
      if (count > 0) this.#put(old[slot] ?? 0, old[slot + 1] ?? 0, count, old[slot + 3] ?? 0);
    }
  }
}
