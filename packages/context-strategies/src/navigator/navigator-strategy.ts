import { atDepth, byScore, FULL_DEPTH, type Fragment, type FragmentInput } from '../fragment';
import { collect } from '../fragment-index';
import { readRequest, type ContextRequest } from '../request';
import { PackingStrategy, type ContextStrategy } from '../strategy';
import { distancesFrom } from './distances';

/** The most detail at each distance: everything, signatures, member names. Beyond, a name. */
const DEPTH_BY_DISTANCE = [FULL_DEPTH, 4, 2];

/** Ranks by distance from the focus, and shows less of a fragment the further away it is. */
export class BreadthDepthNavigatorStrategy extends PackingStrategy implements ContextStrategy {
  readonly name = 'breadth-depth-navigator';
  readonly capabilities = { semantic_search: false, graph_navigation: true };
  /** A focus is the user's own word on what matters, so it counts as much as two guesses. */
  readonly weight = 2;

  explain(): string {
    return 'Walks the address hierarchy and the edges out from the focus: full detail near it, outlines further away.';
  }

  canHandle(request: ContextRequest = {}): number {
    return readRequest(request).focus.length === 0 ? 0.2 : 0.85;
  }

  rank(input: readonly FragmentInput[], request: ContextRequest = {}): Fragment[] {
    const { focus } = readRequest(request);
    const { fragments } = collect(input);
    if (focus.length === 0) {
      return byScore(fragments.map((fragment) => ({ ...fragment, score: merit(fragment) })));
    }

    const distances = distancesFrom(focus, fragments);
    return byScore(
      fragments.map((fragment, place) => {
        const distance = distances[place] ?? Infinity;
        return {
          ...atDepth(fragment, DEPTH_BY_DISTANCE[distance] ?? 0),
          // Merit is worth half a step, so it only orders fragments that are equally near.
          score: 1 / (1 + distance + (1 - merit(fragment)) / 2),
        };
      }),
    );
  }
}

/** Depth and the given score, weighed alike, from 0 to 1. */
function merit({ depth, score }: Fragment): number {
  return (depth / FULL_DEPTH + Math.min(Math.max(score, 0), 1)) / 2;
}
