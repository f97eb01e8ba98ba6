import type { SnapshotPart } from '../repository/decision-repository';

/** A value as a part's body holds it: lists are wrapped, and a part is a hole to be filled. */
export type Cell = string | number | boolean | null | PartNode | [Cell[]] | { [key: string]: Cell };

/** A part in a writer's memory. Its text is made only when it has to be written. */
export class PartNode {
  /** A belief, which the repository checks: the part may since have been pruned or rolled back. */
  stored = false;

  /** @param cell is undefined for a part that is known only by its ref. */
  constructor(
    readonly ref: string,
    readonly cell: Cell | undefined,
    readonly previous?: PartNode,
    readonly list_hash?: string,
  ) {}
}

/**
 * What a repository needs in order to hold these roots.
 *
 * @param everything also brings the parts that are believed to be stored.
 */
export function collectParts(roots: PartNode[], everything: boolean) {
  const parts = new Map<string, SnapshotPart>();
  const reused = new Set<string>();
  const nodes = new Set(roots);
  for (const node of nodes) {
    if (node.cell === undefined || (node.stored && !everything)) {
      reused.add(node.ref);
      continue;
    }
    // Two nodes may cut one list differently. Only the one that is written needs its children.
    if (parts.has(node.ref)) continue;
    const children: string[] = [];
    const body = JSON.stringify(node.cell, (_, cell: Cell) => {
      if (!(cell instanceof PartNode)) return cell;
      nodes.add(cell);
      return [children.push(cell.ref) - 1];
    });
    if (node.previous) nodes.add(node.previous);
    const { ref, previous, list_hash = null } = node;
    parts.set(ref, { ref, body, children, previous: previous?.ref ?? null, list_hash });
  }
  return {
    parts: [...parts.values()],
    reused: [...reused].filter((ref) => !parts.has(ref)),
    markStored: () => nodes.forEach((node) => (node.stored = true)),
  };
}
