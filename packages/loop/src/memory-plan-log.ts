import type { Action, ActionFilter, Plan, PlanLog, PlanSummary } from '@hardwon/core-types';

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Plans and actions for the life of the process. */
export class MemoryPlanLog implements PlanLog {
  readonly #plans = new Map<string, Plan>();
  readonly #actions = new Map<string, Action>();
  readonly #actionsByPlan = new Map<string, Action[]>();

  async savePlan(plan: Plan): Promise<void> {
    const known = this.#plans.get(plan.plan_id) ?? plan;
    this.#plans.set(plan.plan_id, {
      ...(plan.user_id !== undefined && { user_id: plan.user_id }),
      ...known,
      title: known.title ?? plan.title,
      started_at: plan.started_at < known.started_at ? plan.started_at : known.started_at,
      last_active_at:
        plan.last_active_at > known.last_active_at ? plan.last_active_at : known.last_active_at,
    });
  }

  async getPlan(plan_id: string): Promise<Plan | undefined> {
    return structuredClone(this.#plans.get(plan_id));
  }

  async latestPlan(filter: { project: string | null; source: string }): Promise<Plan | undefined> {
    return structuredClone(
      this.#newestFirst().find(
        ({ project, source }) => project === filter.project && source === filter.source,
      ),
    );
  }

  async listPlans({ project }: { project?: string } = {}): Promise<PlanSummary[]> {
    return this.#newestFirst()
      .filter((plan) => project === undefined || plan.project === project)
      .map((plan) => {
        const actions = this.#actionsByPlan.get(plan.plan_id) ?? [];
        const failed = actions.filter(({ outcome }) => outcome === 'failed');
        return { ...plan, actions: actions.length, failed_actions: failed.length };
      });
  }

  async addAction(action: Action): Promise<boolean> {
    if (this.#actions.has(action.action_id)) return false;
    const copy = structuredClone(action);
    const siblings = this.#actionsByPlan.get(action.plan_id) ?? [];
    siblings.push(copy);
    this.#actionsByPlan.set(action.plan_id, siblings);
    this.#actions.set(action.action_id, copy);
    return true;
  }

  async getAction(action_id: string): Promise<Action | undefined> {
    return structuredClone(this.#actions.get(action_id));
  }

  async listActions(plan_id: string, { decision_id, last = Infinity }: ActionFilter = {}) {
    const actions = (this.#actionsByPlan.get(plan_id) ?? [])
      .filter((action) => decision_id === undefined || action.decision_id === decision_id)
      .sort((a, b) => compare(a.at, b.at));
    return structuredClone(actions.slice(Math.max(0, actions.length - last)));
  }

  async listFailedDecisions(plan_id: string): Promise<string[]> {
    return (this.#actionsByPlan.get(plan_id) ?? []).flatMap(({ outcome, decision_id }) =>
      outcome === 'failed' ? (decision_id ?? []) : [],
    );
  }

  #newestFirst(): Plan[] {
    return [...this.#plans.values()].sort(
      (a, b) => compare(b.last_active_at, a.last_active_at) || compare(b.plan_id, a.plan_id),
    );
  }
}
