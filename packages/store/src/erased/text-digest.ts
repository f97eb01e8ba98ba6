/** Finds a text again from its digests alone, by the method of Rabin and Karp. */
import { sha256 } from '@hardwon/core-types';

export interface TextDigest {
  length: number;
  /** Quick to work out at every place in a text. A match is then confirmed by `digest`. */
  hash: number;
  /** Salted with the marker. */
  digest: string;
  marker: string;
}

/** FNV's prime. Any large odd number would do. */
const BASE = 0x01000193;

/** In upper case, and of the same length. */
function fold(text: string): string {
  const upper = text.toUpperCase();
  if (upper.length === text.length) return upper;
  return text.replace(/./gsu, (one) =>
    one.toUpperCase().length === one.length ? one.toUpperCase() : one,
  );
}

export function digestText(text: string, marker: string): TextDigest {
  const folded = fold(text);
  let hash = 0;
  for (let at = 0; at < folded.length; at++)
    hash = (Math.imul(hash, BASE) + folded.charCodeAt(at)) | 0;
  return { digest: sha256(marker + folded), length: text.length, hash, marker };
}

/** Puts the marker wherever the text that was digested stands, in any letter case. */
export function eraseByDigest(text: string, { length, hash, digest, marker }: TextDigest): string {
  if (text.length < length) return text;
  const folded = fold(text);
  let [erased, copied, rolling, leaving] = ['', 0, 0, 1];
  for (let end = 1; end <= folded.length; end++) {
    const start = end - length;
    rolling = (Math.imul(rolling, BASE) + folded.charCodeAt(end - 1)) | 0;
    if (start > 0) rolling = (rolling - Math.imul(leaving, folded.charCodeAt(start - 1))) | 0;
    else leaving = Math.imul(leaving, BASE);
    if (rolling === hash && start >= copied && sha256(marker + folded.slice(start, end)) === digest)
      [erased, copied] = [erased + text.slice(copied, start) + marker, end];
  }
  return erased + text.slice(copied);
}
