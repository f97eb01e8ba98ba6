import type { Vocabulary } from '@hardwon/terms';

/**
 * For each text, how many pairs of neighbouring words it shares with the prose, whatever their
 * spelling: "idle sockets" is `idleSocket`. A pair that several texts have is divided among them.
 */
export function countSharedPairs(
  prose: string,
  texts: readonly string[],
  vocabulary: Vocabulary,
): number[] {
  const read = vocabulary.reader(vocabulary.weigh(prose).keys());
  const pairsOf = (text: string) => pairsIn(read(text), vocabulary.terms.length);
  const wanted = pairsOf(prose);
  const shared = texts.map((text) => [...pairsOf(text)].filter((pair) => wanted.has(pair)));

  const holders = new Map<number, number>();
  for (const pair of shared.flat()) holders.set(pair, (holders.get(pair) ?? 0) + 1);
  return shared.map((pairs) => pairs.reduce((sum, pair) => sum + 1 / (holders.get(pair) ?? 1), 0));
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
