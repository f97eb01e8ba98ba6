/** Says what a text costs. It must give the same answer for the same text, and never throw. */
export interface TokenCounter {
  /** @param limit once the count is past this, it may stop and return any greater number. */
  count(text: string, limit?: number): number;
}

/** `<|endoftext|>` in a user's file is text like any other. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** Counting that can stop is slower, and pays only for a text that is this far past the limit. */
const WORTH_STOPPING = 100;

let loading: Promise<TokenCounter> | undefined;

/** The o200k tokenizer. Its tables are large, so they load on the first call and not before. */
export function loadTokenCounter(): Promise<TokenCounter> {
  loading ??= import('gpt-tokenizer/encoding/o200k_base').then((o200k) => ({
    count(text, limit) {
      if (limit === undefined || text.length < WORTH_STOPPING + limit * 4)
        return o200k.countTokens(text, AS_PLAIN_TEXT);
      const tokens = o200k.isWithinTokenLimit(text, limit, AS_PLAIN_TEXT);
      return tokens === false ? Infinity : tokens;
    },
  }));
  return loading;
}
