import type { DecisionRow } from '../../views';

/**
 * What a revert would supersede along with the target. An export has no service to ask, and to
 * store the answer for each decision would take quadratic space. A test holds the two equal.
 */
export function findDependants(rows: DecisionRow[], target: DecisionRow): DecisionRow[] {
  const followers = group(rows, (row) => [row.parent_decision_id, ...row.influenced_by]);
  const plans = group(rows, (row) => [row.plan_id]);
  // Iterating over a Set visits what is added meanwhile.
  const reached = new Set([target]);
  for (const { decision_id, child_plan_ids } of reached) {
    const spawned = child_plan_ids.flatMap((plan_id) => plans.get(plan_id) ?? []);
    for (const row of [...(followers.get(decision_id) ?? []), ...spawned]) reached.add(row);
  }
  const isElsewhere = (row: DecisionRow) => Number(row.plan_id !== target.plan_id);
  return [...reached]
    .filter((row) => row !== target && row.superseded_by === null)
    .sort((a, b) => isElsewhere(a) - isElsewhere(b) || a.sequence_number - b.sequence_number);
}

function group(rows: DecisionRow[], keysOf: (row: DecisionRow) => (string | null)[]) {
  const groups = new Map<string | null, DecisionRow[]>();
  for (const row of rows) {
    for (const key of keysOf(row)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(row);
    }
  }
  return groups;
}
