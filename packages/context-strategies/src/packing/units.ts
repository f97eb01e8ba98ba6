import type { Fragment } from '../fragment';

/**
 * A ranking as the lists that stay or go together, in the order in which to pack them: what is
 * pinned, then the rest. A group stands where its best member does, and brings its other members,
 * ranked or not, in the order in which they were given.
 */
export function toUnits(ranked: readonly Fragment[], all: readonly Fragment[]): Fragment[][] {
  const tied = all.filter(({ pinned, group }) => pinned === true || group !== undefined);
  if (tied.length === 0) return ranked.map((fragment) => [fragment]);

  const ranked_forms = new Map(ranked.map((fragment) => [fragment.uko_node, fragment]));
  const groups = new Map<string, Fragment[]>();
  for (const fragment of tied) {
    if (fragment.group === undefined) continue;
    const members = groups.get(fragment.group) ?? [];
    members.push(ranked_forms.get(fragment.uko_node) ?? fragment);
    groups.set(fragment.group, members);
  }

  const leaders = [
    ...tied.filter(({ pinned }) => pinned),
    ...ranked.filter(({ pinned }) => !pinned),
  ];
  const units = leaders.map((leader) => groups.get(leader.group ?? '') ?? [leader]);
  return [...new Set(units)];
}
