import type { IndexedFile } from '../cache/cache-file';
import type { IndexedTree } from '../indexed-tree';

/**
 * For each candidate, the chance that the right file is one import away from it. An import of a
 * file that everything imports says little.
 *
 * @param candidates best first, each with the log of its odds.
 */
export function weighLinks(
  tree: IndexedTree,
  candidates: readonly { file: IndexedFile; score: number }[],
): number[] {
  const odds = candidates.map(({ score }) => Math.exp(score - (candidates[0]?.score ?? 0)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const places = new Map(candidates.map(({ file }, place) => [file, place]));

  const links = candidates.map(() => 0);
  candidates.forEach(({ file }, from) => {
    for (const target of tree.importsOf(file)) {
      const to = places.get(target);
      if (to === undefined) continue;
      const strength = 1 / Math.sqrt(tree.importerCount(target) || 1) / total;
      links[to] = (links[to] ?? 0) + (odds[from] ?? 0) * strength;
      links[from] = (links[from] ?? 0) + (odds[to] ?? 0) * strength;
    }
  });
  return links;
}
