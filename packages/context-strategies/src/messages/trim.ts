import { mask, shorten, speakerOf, type Message } from './message';

/** A message as it will be sent. */
export interface Entry {
  message: Message;
  tokens: number;
  change?: 'masked' | 'shortened';
}

/** One turn in its two forms. */
export interface Turn {
  whole: Entry[];
  masked: Entry[];
  is_from_user: boolean;
}

export type Count = (message: Message) => number;

/** Shares of the room that the opening leaves. What a trim leaves free lasts many turns. */
const WHOLE_SHARE = 0.2;
const KEPT_SHARE = 0.4;

/** In characters: the first limit to try for each token of the budget, and the last. */
const FIRST_LIMIT_PER_TOKEN = 6;
const LAST_LIMIT = 120;
const LIMIT_STEP = 0.75;

export const tokensOf = (entries: readonly Entry[]) =>
  entries.reduce((sum, { tokens }) => sum + tokens, 0);

export function toTurn(messages: Message[], count: Count): Turn {
  const whole = messages.map((message) => ({ message, tokens: count(message) }));
  const masked = whole.map((entry) =>
    speakerOf(entry.message) === 'tool'
      ? lesser(entry, mask(entry.message), 'masked', count)
      : entry,
  );
  return { whole, masked, is_from_user: messages.some((each) => speakerOf(each) === 'user') };
}

/** Makes room in a conversation that is over its budget. The result is over it only if nothing helps. */
export function trim(turns: readonly Turn[], budget: number, count: Count): Entry[] {
  const last = turns.length - 1;
  // The latest turn may be an instruction that follows the results which the model has yet to read.
  const answer = turns.findLastIndex(({ whole }) => whole.some(isFromModel));
  const needed = new Set([0, turns.findLastIndex(({ is_from_user }) => is_from_user), last]);
  if (turns.slice(answer + 1).every(({ is_from_user }) => !is_from_user)) needed.add(answer);

  const kept = turns.map(({ whole, masked }, place) => (needed.has(place) ? whole : masked));
  const optional = [...turns.entries()].filter(([place]) => !needed.has(place)).reverse();
  const least = tokensOf(kept.filter((_, place) => needed.has(place)).flat());
  const room = budget - tokensOf(turns[0]?.whole ?? []);
  let free = budget - tokensOf(kept.flat());
  const must_drop = free < 0;
  if (must_drop) free = (budget - least) * KEPT_SHARE;

  // From the latest back: whole turns, then masked ones, then none.
  let whole_room = Math.min(room * WHOLE_SHARE, must_drop ? free : free * KEPT_SHARE);
  for (const [place, { whole, masked }] of optional) {
    whole_room -= tokensOf(whole);
    const entries = whole_room >= 0 ? whole : masked;
    if (must_drop) free -= tokensOf(entries);
    kept[place] = free >= 0 ? entries : [];
  }
  return least > budget ? shortenToFit(kept.flat(), budget, count) : kept.flat();
}

const isFromModel = ({ message }: Entry) => speakerOf(message) === 'assistant';

/** Cuts the longest texts: the tools' first, then the model's too, and last the user's. */
function shortenToFit(entries: Entry[], budget: number, count: Count): Entry[] {
  const speakers = new Set<string>();
  let result = entries;
  for (const speaker of ['tool', 'assistant', 'user']) {
    speakers.add(speaker);
    for (let limit = budget * FIRST_LIMIT_PER_TOKEN; limit >= LAST_LIMIT; limit *= LIMIT_STEP) {
      result = entries.map((entry) =>
        speakers.has(speakerOf(entry.message))
          ? lesser(entry, shorten(entry.message, Math.floor(limit)), 'shortened', count)
          : entry,
      );
      if (tokensOf(result) <= budget) return result;
    }
  }
  return result;
}

function lesser(entry: Entry, message: Message, change: Entry['change'], count: Count): Entry {
  const tokens = count(message);
  return tokens < entry.tokens ? { message, tokens, change } : entry;
}
