import type { DecisionTree, TreeNode } from '@hardwon/decision-hooks';
import { describeDecision, showId } from './describe-decision';

const DETACHMENTS = {
  parent_not_recorded: 'was never recorded',
  parent_in_other_plan: 'is in another plan',
  parent_cycle: 'descends from it',
};

/** What there is to say of a decision besides its choice. */
export function remarksOn(node: TreeNode, failed: Set<string>): string[] {
  const remarks = [
    failed.has(node.decision_id) && 'failed',
    node.superseded_by !== null && 'superseded',
    node.confidence_score !== null && `confidence ${Number(node.confidence_score.toFixed(2))}`,
    node.detached !== null &&
      `its parent ${showId(node.parent_decision_id ?? '')} ${DETACHMENTS[node.detached]}`,
    ...node.child_plan_ids.map((plan_id) => `spawns plan ${showId(plan_id)}`),
  ];
  return remarks.filter((remark) => remark !== false);
}

interface Row {
  node: TreeNode;
  /** Drawn before this node's own mark, and before those of the lines that follow from it. */
  lead: string;
  indent: string;
}

/**
 * One line for each decision. As in a commit graph, the child that holds most of a node's
 * descendants goes straight on below it, and only the others are indented. So a chain stays in one
 * column, and no tree is indented more than log₂ of its size.
 */
export function drawTree({ roots, nodes }: DecisionTree, failed: Set<string>): string {
  const byId = new Map(nodes.map((node) => [node.decision_id, node]));
  const find = (ids: string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const sizes = new Map<TreeNode, number>();
  const sizeOf = (node: TreeNode) => sizes.get(node) ?? 0;
  for (const node of nodes.toReversed()) {
    sizes.set(
      node,
      find(node.children).reduce((sum, child) => sum + sizeOf(child), 1),
    );
  }
  const labelOf = (node: TreeNode) => `${showId(node.decision_id)} #${node.sequence_number}`;
  const width = nodes.reduce((most, node) => Math.max(most, labelOf(node).length), 0);
  const reference = (id: string) =>
    byId.has(id) ? `#${byId.get(id)?.sequence_number}` : showId(id);

  const lines: string[] = [];
  const stack = find(roots)
    .reverse()
    .map((node): Row => ({ node, lead: '', indent: '' }));
  for (let row = stack.pop(); row; row = stack.pop()) {
    const { node, lead, indent } = row;
    const remarks = remarksOn(node, failed);
    if (node.influenced_by.length > 0)
      remarks.push(`influenced by ${node.influenced_by.map(reference).join(', ')}`);
    const tail = remarks.length > 0 ? `  [${remarks.join('; ')}]` : '';
    lines.push(
      `${labelOf(node).padEnd(width)} ${lead}${node.depth === 0 ? '◆' : '●'} ${describeDecision(node)}${tail}`,
    );

    const children = find(node.children);
    const trunk = children.find((child) => sizeOf(child) * 2 >= sizeOf(node));
    if (trunk) stack.push({ node: trunk, lead: indent, indent });
    children
      .filter((child) => child !== trunk)
      .reverse()
      .forEach((child, fromEnd) => {
        const last = !trunk && fromEnd === 0;
        stack.push({
          node: child,
          lead: indent + (last ? '└─' : '├─'),
          indent: indent + (last ? '  ' : '│ '),
        });
      });
  }
  return lines.join('\n');
}
