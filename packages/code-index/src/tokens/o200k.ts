import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { TokenCounter } from '@hardwon/context-strategies';
import { RankTable } from './rank-table';

/** Merging is quadratic here. A longer piece, which is rare, goes to the library's own encoder. */
const LONGEST_PIECE = 400;
/** In bytes. */
const LONGEST_TOKEN = 128;
const MOST_REMEMBERED_PIECES = 100_000;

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
  const { O200K_TOKEN_SPLIT_REGEX } = load('gpt-tokenizer/encodingParams/constants') as Patterns;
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
    for (const piece of text.match(O200K_TOKEN_SPLIT_REGEX) ?? []) {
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
