import type { PlanSummary } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';

export interface ListedPlan extends Omit<PlanSummary, 'source'> {
  /** Null for a plan that is known only by its decisions, as when a hook wrote to the store. */
  source: string | null;
  decisions: number;
  superseded: number;
  corrections: number;
}

/** Most recently active first. A plan that belongs to no project is listed in all of them. */
export async function listPlans(loop: Loop, { everywhere = false } = {}): Promise<ListedPlan[]> {
  const listed = new Map<string, ListedPlan>();
  for (const plan of await loop.plans.listPlans()) {
    listed.set(plan.plan_id, { ...plan, decisions: 0, superseded: 0, corrections: 0 });
  }
  for (const { first_at, last_at, ...counts } of await loop.decisions.plans()) {
    const plan = listed.get(counts.plan_id) ?? {
      project: null,
      title: null,
      source: null,
      imported: false,
      started_at: first_at,
      last_active_at: last_at,
      actions: 0,
      failed_actions: 0,
    };
    const last_active_at = last_at > plan.last_active_at ? last_at : plan.last_active_at;
    listed.set(counts.plan_id, { ...plan, ...counts, last_active_at });
  }
  return [...listed.values()]
    .filter(({ project }) => everywhere || project === null || project === loop.project)
    .sort((a, b) => b.last_active_at.localeCompare(a.last_active_at));
}
