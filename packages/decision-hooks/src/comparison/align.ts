import { diffArrays } from 'diff';

/** The search takes time in the square of this; at this many edits, about a tenth of a second. */
const MAX_EDITS = 1000;

/** An item and its place in its list. */
type Placed<Item> = { item: Item; index: number } | undefined;

/**
 * Pairs the items of two lists, in order: first those with equal signatures, then what lies between
 * them, by position. An item that is left over is paired with undefined.
 */
export function align<Item>(
  before: Item[],
  after: Item[],
  signature: (item: Item) => string,
): [Placed<Item>, Placed<Item>][] {
  const [left, right] = [before.map(signature), after.map(signature)];
  const runs = diffArrays(left, right, { maxEditLength: MAX_EDITS }) ?? [];
  const pairs: [Placed<Item>, Placed<Item>][] = [];
  const place = (items: Item[], index: number) => ({ item: items[index] as Item, index });
  let [a, b] = [0, 0];
  const pairUpTo = (endA: number, endB: number) => {
    while (a < endA || b < endB) {
      pairs.push([a < endA ? place(before, a) : undefined, b < endB ? place(after, b) : undefined]);
      [a, b] = [Math.min(a + 1, endA), Math.min(b + 1, endB)];
    }
  };

  let [endA, endB] = [0, 0];
  for (const { added, removed, count } of runs) {
    if (!added && !removed) pairUpTo(endA, endB);
    if (!added) endA += count;
    if (!removed) endB += count;
    if (!added && !removed) pairUpTo(endA, endB);
  }
  pairUpTo(before.length, after.length);
  return pairs;
}
