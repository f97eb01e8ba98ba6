import type { Bm25, Vocabulary } from '@hardwon/terms';
import type { Task } from './task';

/** In words: about six lines of code. */
const WINDOW = 30;

export interface Nearness {
  /** Pairs of words that follow each other both here and in the task's prose. Texts that have the same pair divide it. */
  pairs: number;
  /** The most of the task's prose that a few lines hold, by the words' weight and rarity. */
  window: number;
}

/** How close together each text has the words of the task's prose. */
export function measureNearness(
  { prose, prose_terms }: Task,
  texts: readonly string[],
  vocabulary: Vocabulary,
  collection: Bm25,
): Nearness[] {
  const read = vocabulary.reader(prose_terms.keys());
  const size = vocabulary.terms.length;
  const worth = new Map(
    [...prose_terms].map(([id, weight]) => [id, weight * collection.rarity(id)]),
  );
  const wanted = pairsIn(read(prose), size);

  const holders = new Map<number, number>();
  const readings = texts.map((text) => {
    const ids = read(text);
    const pairs = [...pairsIn(ids, size)].filter((pair) => wanted.has(pair));
    for (const pair of pairs) holders.set(pair, (holders.get(pair) ?? 0) + 1);
    return { pairs, window: bestWindow(ids, worth) };
  });
  return readings.map(({ pairs, window }) => ({
    pairs: pairs.reduce((sum, pair) => sum + 1 / (holders.get(pair) ?? 1), 0),
    window,
  }));
}

/** Each pair of neighbouring ids as one number. */
function pairsIn(ids: number[], size: number): Set<number> {
  const pairs = new Set<number>();
  for (let place = 1; place < ids.length; place++) {
    const first = ids[place - 1] ?? -1;
    const second = ids[place] ?? -1;
    if (first >= 0 && second >= 0 && first !== second) pairs.add(first * size + second);
  }
  return pairs;
}

function bestWindow(ids: number[], worth: ReadonlyMap<number, number>): number {
  /** For each word in the window, the place where it was last seen. */
  const latest = new Map<number, number>();
  let sum = 0;
  let best = 0;
  for (let place = 0; place < ids.length; place++) {
    const leaving = place < WINDOW ? -1 : (ids[place - WINDOW] ?? -1);
    if (leaving >= 0 && latest.get(leaving) === place - WINDOW) {
      latest.delete(leaving);
      sum -= worth.get(leaving) ?? 0;
    }
    const id = ids[place] ?? -1;
    if (id < 0) continue;
    if (!latest.has(id)) best = Math.max(best, (sum += worth.get(id) ?? 0));
    latest.set(id, place);
  }
  return best;
}
