/** Over twice the vocabulary, so that a probe is short. */
const SLOTS = 1 << 19;
const SPACE = 0x20;
const NEWLINE = 0x0a;

const mix = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const slotOf = (hash: number) => (hash ^ (hash >>> 16)) & (SLOTS - 1);

/**
 * Looks tokens up in a `.tiktoken` file, whose lines are a token in base64, a space and its rank.
 * It keeps only where each line starts, so it is ready many times sooner than a `Map` would be.
 */
export class RankTable {
  readonly #file: Buffer;
  /** The start of a line, plus one; 0 for an empty slot. */
  readonly #slots = new Int32Array(SLOTS);

  constructor(file: Buffer) {
    this.#file = file;
    const slots = this.#slots;
    for (let place = 0; place < file.length; place++) {
      const start = place;
      let hash = 0;
      for (let code; (code = file[place] ?? SPACE) !== SPACE; place++) hash = mix(hash, code);
      let slot = slotOf(hash);
      while (slots[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
      slots[slot] = start + 1;
      while ((file[place] ?? NEWLINE) !== NEWLINE) place++;
    }
  }

  /** The rank of those bytes, or Infinity if they are no token. */
  rankOf(bytes: Buffer, from: number, to: number): number {
    const key = bytes.toString('base64', from, to);
    let hash = 0;
    for (let place = 0; place < key.length; place++) hash = mix(hash, key.charCodeAt(place));

    for (let slot = slotOf(hash); this.#slots[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      const start = (this.#slots[slot] ?? 0) - 1;
      const end = start + key.length;
      if (this.#file[end] !== SPACE || this.#file.toString('latin1', start, end) !== key) continue;
      return parseInt(this.#file.toString('latin1', end + 1, end + 8), 10);
    }
    return Infinity;
  }
}
