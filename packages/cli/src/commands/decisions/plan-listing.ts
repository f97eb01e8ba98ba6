import {
  HardwonError,
  NotFoundError,
  ValidationError,
  type PlanSummary,
} from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { showId } from './describe-decision';

/** How many of the plans that share a prefix an error names. */
const CANDIDATES_SHOWN = 5;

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

/** Takes a plan's id as it is stored or as it was printed, or a prefix that only it has. */
export async function resolvePlan(loop: Loop, given: string): Promise<string> {
  if (given.trim() === '') throw new ValidationError('plan', 'must not be blank');
  if (await isPlan(loop, given)) return given;

  const ids = (await listPlans(loop, { everywhere: true })).map(({ plan_id }) => plan_id);
  const readings = [
    (id: string) => showId(id) === given,
    (id: string) => showId(id).startsWith(given),
    (id: string) => id.startsWith(given.toUpperCase()),
  ];
  const matches =
    readings.map((reading) => ids.filter(reading)).find(({ length }) => length > 0) ?? [];
  const [first, second] = matches;
  if (first === undefined) throw new NotFoundError('plan', given);
  if (second === undefined) return first;
  const named =
    matches.slice(0, CANDIDATES_SHOWN).map(showId).join(', ') +
    (matches.length > CANDIDATES_SHOWN ? ' and more' : '');
  throw new HardwonError(
    'ambiguous_id',
    `Several plans start with ${JSON.stringify(given)}: ${named}. Give more of the id.`,
  );
}

export async function isPlan({ plans, decisions }: Loop, id: string): Promise<boolean> {
  return ((await plans.getPlan(id)) ?? (await decisions.latest(id))) !== undefined;
}
