import type { Fragment } from '../fragment';

/** Following an edge is one step. Beyond two, nearly all of a code base is in reach. */
const MOST_EDGE_STEPS = 2;

/** An address as its whole segments: folders and file, then the dotted names after `#`. */
function segmentsOf(address: string): string[] {
  const [location = '', symbol = ''] = address.replace(/^[\w+.-]+:\/\//, '').split('#', 2);
  return [...location.split('/'), ...symbol.split('.')].filter(
    (part) => part !== '' && part !== '.',
  );
}

/** The steps up from the focus until the address lies beneath, and one more if it must then go down. */
function hierarchyDistance(focus: string[], address: string[]): number {
  let shared = 0;
  while (shared < focus.length && focus[shared] === address[shared]) shared++;
  if (shared === focus.length) return 0;
  const descent = Math.min(address.length - shared, 2);
  return focus.length - shared + descent;
}

/**
 * How far each fragment is from the nearest focus: 0 at or beneath it, 1 for its parent or across
 * one edge in either direction, 2 for a sibling, and so on.
 */
export function distancesFrom(focus: string[], fragments: readonly Fragment[]): number[] {
  const starts = focus.map(segmentsOf);
  const distances = new Map<string, number>();
  for (const { uko_node } of fragments) {
    const address = segmentsOf(uko_node);
    distances.set(uko_node, Math.min(...starts.map((start) => hierarchyDistance(start, address))));
  }

  for (let step = 0; step < MOST_EDGE_STEPS; step++) {
    const reach = (from: string, to: string) => {
      if (distances.get(from) === step && (distances.get(to) ?? 0) > step)
        distances.set(to, step + 1);
    };
    for (const { uko_node, edges = [] } of fragments) {
      for (const { to } of edges) {
        reach(uko_node, to);
        reach(to, uko_node);
      }
    }
  }
  return fragments.map(({ uko_node }) => distances.get(uko_node) ?? Infinity);
}
