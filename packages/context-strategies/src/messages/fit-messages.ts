import { validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import { counterSchema, loadTokenCounter, type TokenCounter } from '../packing/token-counter';
import { availableTokens, type Budget } from '../request';
import { countMessage, messageSchema, type Message } from './message';
import { toTurn, tokensOf, trim, type Entry } from './trim';
import { toTurns } from './turns';

export interface FitOptions extends Budget {
  /** o200k unless stated. */
  counter?: TokenCounter;
}

export interface FittedMessages<Item> {
  /** Those that didn't change are the same objects as were given. */
  messages: Item[];
  /** Never more than the budget leaves. */
  tokens: number;
  /** How many messages were left out. */
  dropped: number;
  /** How many have a notice in place of a tool's result. */
  masked: number;
  /** How many lost the middle of a text, since the latest turn would not fit otherwise. */
  shortened: number;
}

const inputSchema = z.object({
  messages: z.array(messageSchema),
  counter: counterSchema.optional(),
});

/**
 * Fits a conversation to a hard budget. Give it the whole conversation each time: it keeps no
 * state, but works out where earlier requests were trimmed, and starts as they did for as long as
 * that fits. The provider's prompt cache is then lost only at a trim.
 */
export async function fitMessages<Item extends object>(
  messages: readonly Item[],
  options: FitOptions,
): Promise<FittedMessages<Item>> {
  const budget = availableTokens(options);
  const input = validate(inputSchema, { messages, counter: options.counter }, 'messages');
  const counter = input.counter ?? (await loadRememberingCounter());
  const count = (message: Message) => countMessage(message, counter);

  const turns = toTurns(input.messages).map((turn) => toTurn(turn, count));
  let entries: Entry[] = [];
  for (const [place, { whole }] of turns.entries()) {
    entries = entries.concat(whole);
    if (tokensOf(entries) > budget) entries = trim(turns.slice(0, place + 1), budget, count);
  }

  const tokens = tokensOf(entries);
  if (tokens > budget) {
    throw new ValidationError(
      'max_tokens',
      `leaves ${budget} tokens, but the system prompt and the least of the task and the latest turn take ${tokens}`,
    );
  }
  const changed = (how: Entry['change']) => entries.filter(({ change }) => change === how).length;
  return {
    messages: entries.map(({ message }) => message as Item),
    tokens,
    dropped: messages.length - entries.length,
    masked: changed('masked'),
    shortened: changed('shortened'),
  };
}

/** In characters: a few long conversations. */
const MOST_REMEMBERED = 8_000_000;
const counts = new Map<string, number>();
let remembered = 0;

/** Each request repeats the messages of the one before, so only the new ones need counting. */
async function loadRememberingCounter(): Promise<TokenCounter> {
  const counter = await loadTokenCounter();
  return {
    count(text) {
      const known = counts.get(text);
      if (known !== undefined) return known;
      if ((remembered += text.length) > MOST_REMEMBERED) {
        counts.clear();
        remembered = text.length;
      }
      const tokens = counter.count(text);
      counts.set(text, tokens);
      return tokens;
    },
  };
}
