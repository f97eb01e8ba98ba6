import { HardwonError, type JsonValue } from '@hardwon/core-types';
import type { DecisionRepository, SnapshotPart } from '../repository/decision-repository';
import { NULL_REF } from './root';

/** Puts a value together again. It takes one read for each level of nesting, however long the lists. */
export async function readValue(repository: DecisionRepository, ref: string): Promise<JsonValue> {
  if (ref === NULL_REF) return null;
  const parts = new Map<string, SnapshotPart>();
  for (let wanted = [ref]; wanted.length > 0;) {
    const found = await repository.getPartChains(wanted);
    for (const part of found) parts.set(part.ref, part);
    wanted = [...new Set(found.flatMap((part) => part.children))].filter(
      (child) => !parts.has(child),
    );
  }
  return decodePart(ref, parts);
}

function decodePart(ref: string | undefined, parts: Map<string, SnapshotPart>): JsonValue {
  const chain: JsonValue[] = [];
  for (let next: string | null | undefined = ref; next !== null;) {
    const part: SnapshotPart | undefined = next === undefined ? undefined : parts.get(next);
    if (part === undefined || chain.length >= parts.size) throw damagedSnapshot(next);
    chain.push(decodeCell(JSON.parse(part.body) as JsonValue, part, parts));
    next = part.previous;
  }
  if (chain.length === 1) return chain[0] ?? null;
  const pieces = chain.reverse();
  return pieces.every((piece) => typeof piece === 'string')
    ? pieces.join('')
    : pieces.flatMap((items) => items);
}

function decodeCell(
  cell: JsonValue,
  part: SnapshotPart,
  parts: Map<string, SnapshotPart>,
): JsonValue {
  if (typeof cell !== 'object' || cell === null) return cell;
  if (!Array.isArray(cell)) {
    return Object.fromEntries(
      Object.entries(cell).map(([key, item]) => [key, decodeCell(item, part, parts)]),
    );
  }
  const [inner] = cell;
  return Array.isArray(inner)
    ? inner.map((item) => decodeCell(item, part, parts))
    : decodePart(part.children[inner as number], parts);
}

export function damagedSnapshot(ref = 'unnamed'): HardwonError {
  return new HardwonError(
    'damaged_snapshot',
    `A snapshot can't be read: its part ${ref} is missing from the store.`,
  );
}
