import { sha256, type Plan, type PlanLog } from '@hardwon/core-types';
import type { DecisionRepository } from '@hardwon/decision-hooks';

/** A miss costs one query. */
const MOST_REMEMBERED = 10_000;
/** Leaves room for the suffix within the 400 characters of an id. */
const LONGEST_STEM = 380;

/** The id under which `owner` keeps a plan whose own id is another's. */
export function qualifyPlanId(plan_id: string, owner: string): string {
  return `${plan_id.slice(0, LONGEST_STEM)}@${sha256(JSON.stringify([plan_id, owner])).slice(0, 12)}`;
}

interface Repositories {
  decisions: DecisionRepository;
  plans: PlanLog;
}

/**
 * The repositories as one project sees them. An id belongs to the first project that uses it. For
 * any other it stands for a plan of its own, which is stored, and listed, under a qualified id.
 */
export function projectPlans({ decisions, plans }: Repositories, project: string): Repositories {
  const storedIds = new Map<string, string>();

  async function find(plan_id: string): Promise<{ id: string; plan: Plan | undefined }> {
    let id = storedIds.get(plan_id) ?? plan_id;
    let plan = await plans.getPlan(id);
    if (!storedIds.has(plan_id) && (plan?.project ?? project) !== project)
      plan = await plans.getPlan((id = qualifyPlanId(plan_id, project)));
    if (storedIds.size >= MOST_REMEMBERED) storedIds.clear();
    if (plan) storedIds.set(plan_id, id);
    return { id, plan };
  }

  const idOf = async (plan_id: string) => storedIds.get(plan_id) ?? (await find(plan_id)).id;

  /** Another project may be taking the id at this moment, so nothing is said until it is ours. */
  async function claim({ user_id, ...plan }: Plan): Promise<string> {
    const id = await idOf(plan.plan_id);
    if (storedIds.has(plan.plan_id)) return id;
    await plans.savePlan({ ...plan, plan_id: id, title: null });
    // An action may name another project than its loop's.
    if (plan.project !== project) storedIds.set(plan.plan_id, id);
    return idOf(plan.plan_id);
  }

  return {
    plans: override(plans, {
      savePlan: async (plan) => plans.savePlan({ ...plan, plan_id: await claim(plan) }),
      getPlan: async (plan_id) => (await find(plan_id)).plan,
      addAction: async (action) =>
        plans.addAction({ ...action, plan_id: await idOf(action.plan_id) }),
      listActions: async (plan_id, filter) => plans.listActions(await idOf(plan_id), filter),
      listFailedDecisions: async (plan_id) => plans.listFailedDecisions(await idOf(plan_id)),
    }),
    decisions: override(decisions, {
      async add({ decision, ...entry }) {
        const { created_at: at } = decision;
        const plan_id = await claim({
          plan_id: decision.plan_id,
          project,
          title: null,
          source: 'library',
          imported: false,
          started_at: at,
          last_active_at: at,
        });
        return decisions.add({ ...entry, decision: { ...decision, plan_id } });
      },
      list: async (plan_id) => decisions.list(await idOf(plan_id)),
      listByKey: async (plan_id, key) => decisions.listByKey(await idOf(plan_id), key),
      listCorrections: async (plan_id) => decisions.listCorrections(await idOf(plan_id)),
      latest: async (plan_id) => decisions.latest(await idOf(plan_id)),
    }),
  };
}

function override<Target extends object>(target: Target, methods: Partial<Target>): Target {
  return new Proxy(target, {
    get: (_, name) =>
      methods[name as keyof Target] ?? (Reflect.get(target, name) as () => unknown)?.bind(target),
  });
}
