import type { DecisionTree } from '@hardwon/decision-hooks';
import { oneLine } from '../../output/layout';
import { describeDecision } from './describe-decision';
import { remarksOn } from './tree-text';

/**
 * Everything but letters, digits, plain punctuation, and a `_` or `-` inside a word. Mermaid
 * also takes any line that holds "direction TB" for a statement, even between quotes, so that
 * space is escaped too.
 */
const SYNTAX = /[^\p{L}\p{M}\p{N} ,.?/→…_-]|(?<![a-z\d])[_-]|[_-](?![a-z\d])|(?<=direction) /giu;

/**
 * A flowchart: solid arrows to children, dotted ones for influence, thick ones to child plans.
 *
 * @param restore puts folders in place of their placeholders, which must precede the escaping.
 */
export function drawMermaid(
  { nodes }: DecisionTree,
  failed: Set<string>,
  restore: (text: string) => string,
): string {
  const quote = (text: string) =>
    `"${oneLine(restore(text), Infinity).replace(SYNTAX, (character) => `#${character.codePointAt(0)};`)}"`;
  const names = new Map(nodes.map((node) => [node.decision_id, `d${node.sequence_number}`]));

  const boxes: string[] = [];
  const arrows: string[] = [];
  for (const node of nodes) {
    const name = `d${node.sequence_number}`;
    const remarks = remarksOn({ ...node, child_plan_ids: [] }, failed).map(
      (remark) => ` (${remark})`,
    );
    const label = quote(`${node.sequence_number} ${describeDecision(node)}${remarks.join('')}`);
    boxes.push(`${name}[${label}]${node.superseded_by === null ? '' : ':::superseded'}`);
    for (const id of node.children) arrows.push(`${name} --> ${names.get(id)}`);
    for (const id of node.influenced_by)
      if (names.has(id)) arrows.push(`${names.get(id)} -.-> ${name}`);
    node.child_plan_ids.forEach((plan_id, index) =>
      arrows.push(`${name} ==> ${name}p${index}[[${quote(`plan ${plan_id}`)}]]`),
    );
  }
  const style = 'classDef superseded opacity:0.5,stroke-dasharray:4';
  return ['flowchart TD', ...[...boxes, ...arrows, style].map((line) => `  ${line}`)].join('\n');
}
