import type { Decision } from '@hardwon/core-types';

export interface TreeNode extends Decision {
  /** 0 for a root. */
  depth: number;
  /** The ids of its children in this plan, in sequence. */
  children: string[];
  /** Why it is a root although it names a parent. */
  detached: 'parent_not_recorded' | 'parent_in_other_plan' | 'parent_cycle' | null;
}

/** Flat, so that a chain of any length can be walked and turned into JSON without recursion. */
export interface DecisionTree {
  plan_id: string;
  roots: string[];
  /** Every decision of the plan, depth first: a node, then its descendants. */
  nodes: TreeNode[];
}

/**
 * @param decisions become the nodes; copying them would add half to the time of a long plan.
 * @param isRecorded is asked about each parent that isn't in the plan.
 */
export async function buildTree(
  plan_id: string,
  decisions: Decision[],
  isRecorded: (decision_id: string) => Promise<boolean>,
): Promise<DecisionTree> {
  const unplaced = new Map<string, TreeNode>();
  for (const decision of decisions) {
    unplaced.set(
      decision.decision_id,
      Object.assign(decision, { depth: 0, children: [], detached: null }),
    );
  }
  const parentOf = ({ parent_decision_id }: TreeNode) =>
    parent_decision_id === null ? undefined : unplaced.get(parent_decision_id);

  const roots: TreeNode[] = [];
  for (const node of unplaced.values()) {
    const parent = parentOf(node);
    if (parent) parent.children.push(node.decision_id);
    else roots.push(node);
    if (parent || node.parent_decision_id === null) continue;
    node.detached = (await isRecorded(node.parent_decision_id))
      ? 'parent_in_other_plan'
      : 'parent_not_recorded';
  }

  const tree: DecisionTree = { plan_id, roots: [], nodes: [] };
  const place = (root: TreeNode) => {
    tree.roots.push(root.decision_id);
    const stack = [root];
    for (let node = stack.pop(); node; node = stack.pop()) {
      unplaced.delete(node.decision_id);
      tree.nodes.push(node);
      for (const id of node.children.toReversed()) {
        const child = unplaced.get(id);
        if (child) stack.push(Object.assign(child, { depth: node.depth + 1 }));
      }
    }
  };
  roots.forEach(place);

  // What is left hangs from a cycle, which ids chosen by the caller can form. Each is cut once.
  for (let node of unplaced.values()) {
    for (const climbed = new Set<TreeNode>(); !climbed.has(node); node = parentOf(node) ?? node)
      climbed.add(node);
    const parent = parentOf(node);
    parent?.children.splice(parent.children.indexOf(node.decision_id), 1);
    place(Object.assign(node, { detached: 'parent_cycle' }));
  }
  return tree;
}
