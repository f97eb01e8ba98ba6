import type { DecisionTree, TreeNode } from '@hardwon/decision-hooks';
import type { Place } from '../views';

/**
 * Orders a tree as a commit graph. The child that holds most of a node's descendants comes last and
 * stays in its lane, so a chain is one straight line, and no tree needs more than log₂ n lanes.
 */
export function layOut({ roots, nodes }: DecisionTree): [TreeNode, Place][] {
  const sized = new Map<string, { node: TreeNode; size: number }>();
  const find = (ids: string[]) => ids.flatMap((id) => sized.get(id) ?? []);
  for (const node of nodes.toReversed()) {
    const size = find(node.children).reduce((sum, child) => sum + child.size, 1);
    sized.set(node.decision_id, { node, size });
  }

  const placed: [TreeNode, Place][] = [];
  const stack: { node: TreeNode; size: number; place: Place }[] = find(roots)
    .reverse()
    .map((root) => ({ ...root, place: { lane: 0, joint: 'root', rails: 0 } }));
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { node, size, place } = next;
    const children = find(node.children);
    const continued = place.rails | (1 << place.lane);
    placed.push([node, children.length > 0 ? { ...place, rails: continued } : place]);

    const trunk = children.find((child) => child.size * 2 >= size);
    if (trunk) stack.push({ ...trunk, place: { ...place, joint: 'trunk' } });
    const branches = children.filter((child) => child !== trunk).reverse();
    for (const [from_end, branch] of branches.entries()) {
      const rails = !trunk && from_end === 0 ? place.rails : continued;
      stack.push({ ...branch, place: { lane: place.lane + 1, joint: 'branch', rails } });
    }
  }
  return placed;
}
