import type { Decision } from '@hardwon/core-types';
import type { DecisionRepository } from '../repository/decision-repository';

/**
 * The target and everything that it leads to: children, the decisions that it influenced, the plans
 * that it spawned, and so on from each of those, across plans. Superseded ones are included.
 * They come plan by plan, the target's first, each in sequence.
 */
export async function findReachable(
  repository: DecisionRepository,
  target: Decision,
): Promise<Decision[]> {
  const plans = new Map<string, Decision[]>();
  const followers = new Map<string, Decision[]>();
  const load = async (plan_id: string): Promise<Decision[]> => {
    const loaded = plans.get(plan_id);
    if (loaded) return loaded;
    const decisions = await repository.list(plan_id);
    plans.set(plan_id, decisions);
    for (const decision of decisions) {
      for (const source of [decision.parent_decision_id, ...decision.influenced_by]) {
        if (source === null) continue;
        if (!followers.has(source)) followers.set(source, []);
        followers.get(source)?.push(decision);
      }
    }
    return decisions;
  };

  const entered = new Set<string>();
  // Iterating over a Map visits what is added meanwhile, so this is the queue too.
  const reached = new Map([[target.decision_id, target]]);
  const reach = (decision: Decision) => reached.set(decision.decision_id, decision);
  for (const { decision_id, plan_id, child_plan_ids } of reached.values()) {
    if (!entered.has(plan_id)) {
      entered.add(plan_id);
      for (const id of [plan_id, ...(await repository.dependentPlans(plan_id))]) await load(id);
    }
    followers.get(decision_id)?.forEach(reach);
    for (const child of child_plan_ids) (await load(child)).forEach(reach);
  }
  return [...plans.values()].flat().filter(({ decision_id }) => reached.has(decision_id));
}

export function stands(decision: Decision): boolean {
  return decision.superseded_by === null;
}
