import { createO200kCount } from './o200k';

/** Says what a text costs. It must give the same answer for the same text, and never throw. */
export interface TokenCounter {
  /** @param limit once the count is past this, it may stop and return any greater number. */
  count(text: string, limit?: number): number;
}

let o200k: TokenCounter | undefined;

/** The o200k tokenizer. Its vocabulary is large, so it loads on the first call and not before. */
export async function loadTokenCounter(): Promise<TokenCounter> {
  return (o200k ??= { count: createO200kCount() });
}
