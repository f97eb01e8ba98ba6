/** A secret that was found in one place may stand elsewhere with no sign, as when a program prints it. */
import { isCommonplace } from './looks';
import { REDACTED } from './span';

/** Room for several hundred secrets. One pattern holds them all, and its size has a limit. */
const MOST_CHARACTERS = 20_000;
/** Shorter than this, a value may be a part of some other word by chance. */
const SHORTEST_UNMISTAKABLE = 12;
/** Six characters, or four that mix letters and digits. Anything shorter is all over any text. */
const DISTINCTIVE = /^(?:.{6,}|(?=.*\d)(?=.*\p{L}).{4,5})$/u;
/** The last letter of an escaped line break, a percent code or a colour code is no part of the next word. */
const WORD_START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|[\d[][mK]|%[\dA-F]{2}))`;

export class KnownSecrets {
  readonly #spellings = new Set<string>();
  #characters = 0;

  add(secret: string): void {
    if (this.#characters + secret.length > MOST_CHARACTERS || this.#spellings.has(secret)) return;
    if (!DISTINCTIVE.test(secret) || isCommonplace(secret) || REDACTED.includes(secret)) return;
    const inJson = JSON.stringify(secret).slice(1, -1);
    for (const spelling of new Set([secret, inJson, encodeURIComponent(secret.toWellFormed())])) {
      this.#spellings.add(spelling);
      this.#characters += spelling.length;
    }
  }

  /** A global pattern that matches any of them, if there are any. */
  get pattern(): RegExp | undefined {
    if (this.#spellings.size === 0) return undefined;
    const longestFirst = [...this.#spellings].sort((a, b) => b.length - a.length);
    const anyOf = (isLong: boolean) =>
      longestFirst
        .filter(({ length }) => length >= SHORTEST_UNMISTAKABLE === isLong)
        .map((secret) => secret.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
        .join('|') || '(?!)';
    return new RegExp(`${anyOf(true)}|${WORD_START}(?:${anyOf(false)})(?![A-Za-z\\d])`, 'g');
  }
}
