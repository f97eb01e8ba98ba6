import { validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';

export interface Budget {
  max_tokens: number;
  /** Held back from `max_tokens`, for the answer or for other text. */
  reserved_tokens?: number;
}

export interface ContextRequest {
  /** The task, in words. Its first line counts for more than the rest. */
  query?: string;
  /** The addresses to start from. */
  focus?: string | readonly string[];
}

const budgetSchema = z.object({
  max_tokens: z.int().min(0),
  reserved_tokens: z.int().min(0).default(0),
});

const requestSchema = z.object({
  query: z.string().nullish(),
  focus: z
    .union([z.string(), z.array(z.string())], { error: 'must be an address or a list of them' })
    .nullish(),
});

/** The tokens that a budget leaves for context. */
export function availableTokens(budget: Budget): number {
  const { max_tokens, reserved_tokens } = validate(budgetSchema, budget, 'budget');
  if (reserved_tokens <= max_tokens) return max_tokens - reserved_tokens;
  throw new ValidationError(
    'reserved_tokens',
    `must be at most max_tokens (${max_tokens}), not ${reserved_tokens}`,
  );
}

/** Checks a request. A blank query or focus is the same as none. */
export function readRequest(request: ContextRequest): { query?: string; focus: string[] } {
  const { query, focus } = validate(requestSchema, request, 'request');
  const addresses = typeof focus === 'string' ? [focus] : (focus ?? []);
  return {
    query: query?.trim() || undefined,
    focus: addresses.filter((address) => address.trim() !== ''),
  };
}
