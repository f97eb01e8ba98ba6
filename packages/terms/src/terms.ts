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
  return toWords(text).map((word) => (STEMMABLE.test(word) ? stemmer(word) : word));
}
