import { stemmer } from 'stemmer';
import { splitIdentifier } from './split-identifier';
import { STOP_WORDS } from './stop-words';

/** Longer runs are hashes or data, not English, and the stemmer's patterns are not linear. */
const STEMMABLE = /^[a-z]{3,32}$/;

/** The words of a text, in order and with repeats: identifiers split, stop words left out. */
export function toWords(text: string): string[] {
  return splitIdentifier(text).filter((word) => !STOP_WORDS.has(word));
}

/** `toWords`, with each English word reduced to its stem. Both lists have the same length. */
export function toTerms(text: string): string[] {
  return toWords(text).map(stem);
}

/**
 * The terms of one identifier, and the whole as one more if it has several parts. The whole is
 * what tells `get_user` from a text that merely has both words, and it equals `getUser`'s.
 */
export function termsOfIdentifier(identifier: string): string[] {
  const parts = splitIdentifier(identifier);
  const words = parts.filter((word) => !STOP_WORDS.has(word));
  if (parts.length > 1 && /^\w+$/.test(identifier)) words.push(parts.join(''));
  return words.map(stem);
}

export function stem(word: string): string {
  return STEMMABLE.test(word) ? stemmer(word) : word;
}
