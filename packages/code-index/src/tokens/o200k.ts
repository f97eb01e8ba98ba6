import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { TokenCounter } from '@hardwon/context-strategies';
import { RankTable } from './rank-table';

/** Merging is quadratic here. A longer piece, which is rare, goes to the library's own encoder. */
const LONGEST_PIECE = 400;
/** In bytes. */
const LONGEST_TOKEN = 128;
const MOST_REMEMBERED_PIECES = 100_000;

const UPPER = String.raw`[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]`;
const LOWER = String.raw`[\p{Ll}\p{Lm}\p{Lo}\p{M}]`;
const WORD = `(?:${UPPER}*${LOWER}+|${UPPER}+${LOWER}*)(?:'(?:[sSſdDmMtT]|[lL][lL]|[vVrR][eE]))?`;
/** o200k's pattern, on the runtime's own Unicode tables. The library's, of one version, are slow to compile. */
const PIECE = String.raw`[^\r\n\p{L}\p{N}]?${WORD}|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
/** Outside the blocks on which all versions agree: Latin, Greek, Cyrillic, symbols, CJK and emoji. */
const UNCOMMON = /[^\0-\x84\xa0-\u024f\u0370-\u052f\u2000-\u2bff\u3000-\u9fff\u{1f000}-\u{1faff}]/u;

type Encoding = typeof import('gpt-tokenizer/encoding/o200k_base');
type Patterns = typeof import('gpt-tokenizer/encodingParams/constants');

let count: TokenCounter['count'] | undefined;

/**
 * Counts as gpt-tokenizer's o200k does, from its vocabulary and its pattern. Its own encoder takes
 * longer to load than a whole search takes to run. `<|endoftext|>` is text like any other.
 */
export const o200k: TokenCounter = {
  count: (text, limit) => (count ??= createCount())(text, limit),
};

function createCount(): TokenCounter['count'] {
  const load = createRequire(import.meta.url);
  let patterns: Patterns | undefined;
  const common = new RegExp(PIECE, 'gu');
  const patternFor = (text: string) =>
    UNCOMMON.test(text)
      ? (patterns ??= load('gpt-tokenizer/encodingParams/constants') as Patterns)
          .O200K_TOKEN_SPLIT_REGEX
      : common;
  const ranks = new RankTable(readFileSync(load.resolve('gpt-tokenizer/data/o200k_base.tiktoken')));
  const known = new Map<string, number>();

  function countPiece(piece: string): number {
    const bytes = Buffer.from(piece);
    if (bytes.length > LONGEST_PIECE) {
      const { countTokens } = load('gpt-tokenizer/encoding/o200k_base') as Encoding;
      return countTokens(piece, { disallowedSpecial: new Set() });
    }
    const count = ranks.rankOf(bytes, 0, bytes.length) < Infinity ? 1 : countMerged(bytes, ranks);
    if (known.size >= MOST_REMEMBERED_PIECES) known.clear();
    known.set(piece, count);
    return count;
  }

  return (text, limit = Infinity) => {
    let total = 0;
    for (const piece of text.match(patternFor(text)) ?? []) {
      if (piece.length > (limit - total + 1) * LONGEST_TOKEN) return limit + 1;
      total += known.get(piece) ?? countPiece(piece);
      if (total > limit) break;
    }
    return total;
  };
}

/** Byte-pair encoding: joins the neighbours that make the lowest rank, until none make a token. */
function countMerged(bytes: Buffer, ranks: RankTable): number {
  const borders = Array.from({ length: bytes.length + 1 }, (_, place) => place);
  const rankAt = (part: number) => {
    const end = borders[part + 2];
    return end === undefined ? Infinity : ranks.rankOf(bytes, borders[part] ?? 0, end);
  };
  const pairs = borders.map((_, part) => rankAt(part));
  for (let best; (best = Math.min(...pairs)) < Infinity;) {
    const part = pairs.indexOf(best);
    borders.splice(part + 1, 1);
    pairs.splice(part + 1, 1);
    pairs[part] = rankAt(part);
    if (part > 0) pairs[part - 1] = rankAt(part - 1);
  }
  return borders.length - 1;
}
