import type { TermCounts, Vocabulary } from '@hardwon/terms';
import type { CodeFragment } from '../fragments/file-fragments';

/** The terms of one passage. */
export interface PassageTerms {
  text: TermCounts;
  symbol: TermCounts;
}

/** A file's `PassageTerms` end to end. Thousands of small arrays would be slow to load. */
export interface PackedTerms {
  counts: TermCounts;
  /** Two for each passage: where its text's counts end, and where its symbol's do. */
  ends: Uint32Array;
}

export function packTerms(passages: readonly CodeFragment[], vocabulary: Vocabulary): PackedTerms {
  const parts = passages.flatMap(({ content, fields }) => [
    vocabulary.count(content),
    vocabulary.count(fields?.['symbol'] ?? ''),
  ]);
  let total = 0;
  const ends = new Uint32Array(parts.map(({ length }) => (total += length)));
  const counts = new Uint32Array(total);
  parts.forEach((part, place) => counts.set(part, ends[place - 1] ?? 0));
  return { counts, ends };
}

export function unpackTerms({ counts, ends }: PackedTerms): PassageTerms[] {
  const part = (place: number) => counts.subarray(ends[place - 1] ?? 0, ends[place]);
  return Array.from({ length: ends.length / 2 }, (_, passage) => ({
    text: part(passage * 2),
    symbol: part(passage * 2 + 1),
  }));
}
