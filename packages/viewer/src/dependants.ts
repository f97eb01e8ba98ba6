import type { DecisionRef, DecisionView } from './views';

/** Enough to recognise a branch by. The rest is counted. */
const LISTED = 6;

export function listDependants<Item>(
  dependants: Item[],
  toRef: (item: Item) => DecisionRef,
): DecisionView['dependants'] {
  return { total: dependants.length, first: dependants.slice(0, LISTED).map(toRef) };
}
