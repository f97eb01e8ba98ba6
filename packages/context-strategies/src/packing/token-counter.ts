import * as z from 'zod';

/** Says what a text costs. It must give the same answer for the same text, and never throw. */
export interface TokenCounter {
  /** @param limit once the count is past this, it may stop and return any greater number. */
  count(text: string, limit?: number): number;
}

/** `<|endoftext|>` is text like any other. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

let o200k: TokenCounter | undefined;

/** The o200k tokenizer. Its vocabulary is large, so it loads on the first call and not before. */
export async function loadTokenCounter(): Promise<TokenCounter> {
  if (o200k !== undefined) return o200k;
  const { isWithinTokenLimit } = await import('gpt-tokenizer/encoding/o200k_base');
  return (o200k ??= {
    count(text, limit = Infinity) {
      const tokens = isWithinTokenLimit(text, limit, AS_TEXT);
      return tokens === false ? limit + 1 : tokens;
    },
  });
}

export const counterSchema = z.custom<TokenCounter>(
  (value) => typeof (value as Partial<TokenCounter> | null)?.count === 'function',
  'must have a count(text) method',
);
