import type { ErrorPattern } from '../../model/pattern';
import { digestOf, type Value } from './values';

const USERS_TO_QUOTE = 3;
const MOST_VALUES = 64;

/**
 * Notes that a user sent a value, and says whether enough different users have for it to be no
 * one's own. Only digests are kept. A user's is too short to name them, and a clash only counts less.
 */
export function countSender(pattern: ErrorPattern, value: Value, user_id: string): boolean {
  const key = `#${digestOf(value)}`;
  const { [key]: known = [], ...others } = pattern.senders ?? {};
  const senders = [...new Set([...known, digestOf(`${key} ${user_id}`).slice(0, 3)])].slice(
    0,
    USERS_TO_QUOTE,
  );
  // The least recent of those with the fewest senders makes room.
  const kept = Object.entries(others)
    .sort(([, a], [, b]) => a.length - b.length)
    .slice(1 - MOST_VALUES);
  pattern.senders = Object.fromEntries([...kept, [key, senders]]);
  return senders.length === USERS_TO_QUOTE;
}
