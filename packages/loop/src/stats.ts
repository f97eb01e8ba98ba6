import type { ActionInput, Plan } from '@hardwon/core-types';
import {
  heedingOf,
  ruleId,
  type ErrorPattern,
  type Evidence,
  type Statistics,
} from '@hardwon/error-patterns';
import { toInput } from './observe';
import { replayRules } from './replay/replay-rules';
import type { Services } from './services';

/** What agents were told, and what came of it. An outcome is counted once per lesson and plan. */
export interface Heeding {
  /** Before a task, or at a call. */
  warned: number;
  denied: number;
  /** Calls that a rule put to the user. */
  asked: number;
  /** The plan did without the call, or used the fix. A lesson that never came up is in no count. */
  followed: number;
  /** The call was made all the same. */
  overridden: number;
  overridden_failed: number;
  overridden_worked: number;
  /** For each time that a lesson was followed, the calls that its failure costs a plan on average. */
  estimated_calls_saved: number;
}

interface FailureRate {
  plans: number;
  failures: number;
  /** Null if there were no plans. */
  per_plan: number | null;
}

export interface LessonStats extends Heeding, Pick<ErrorPattern, 'id' | 'pattern'> {
  is_rule: boolean;
  first_shown_at: string;
  /** Over all the stored plans that ended before it was first shown, and over the others. */
  before: FailureRate;
  since: FailureRate;
}

export interface Stats extends Statistics, Heeding {
  /** The start of the period that `Heeding` covers; null for all time. */
  since: string | null;
  /** The lessons that were shown in that period, the most often first. */
  by_lesson: LessonStats[];
}

const NOTHING: Heeding = {
  warned: 0,
  denied: 0,
  asked: 0,
  followed: 0,
  overridden: 0,
  overridden_failed: 0,
  overridden_worked: 0,
  estimated_calls_saved: 0,
};

function total(parts: Partial<Heeding>[]): Heeding {
  const sum = { ...NOTHING };
  for (const part of parts)
    for (const key of Object.keys(sum) as (keyof Heeding)[]) sum[key] += part[key] ?? 0;
  return { ...sum, estimated_calls_saved: Math.round(sum.estimated_calls_saved * 10) / 10 };
}

/** What is said after a failure prevents nothing, and a rule in a brief is no warning yet. */
const isTelling = ({ event, detail }: Evidence, { curation }: ErrorPattern) =>
  event === 'blocked' ||
  ((event === 'warned' || event === 'reminded') &&
    (detail === 'action' || (detail === 'task' && !curation.rule)));

export async function stats(services: Services, { since }: { since?: Date } = {}): Promise<Stats> {
  const { patterns, project } = services;
  const from = since?.toISOString() ?? '';
  const plans = await services.plans.listPlans({ project });
  const by_lesson: LessonStats[] = [];
  for (const lesson of await patterns.list({ project })) {
    // Most patterns were never shown, and their evidence needn't be read.
    if (lesson.status === 'candidate' && lesson.warned_plans === 0) continue;
    const evidence = await patterns.evidence(lesson.id);
    const told = evidence.filter((one) => isTelling(one, lesson));
    const recent = told.filter(({ at }) => at >= from);
    if (!told[0] || recent.length === 0) continue;

    const outcomes: Partial<Heeding>[] = [];
    for (const plan_id of new Set(recent.map((one) => one.plan_id))) {
      const own = (one: Evidence) => one.plan_id === plan_id;
      outcomes.push(await outcomeIn(services, lesson, recent.filter(own), evidence.filter(own)));
    }
    const first_shown_at = told[0].at;
    const rateOver = (wanted: (plan: Plan) => boolean) =>
      failureRate(plans.filter(wanted), evidence);
    by_lesson.push({
      id: lesson.id,
      pattern: lesson.pattern,
      is_rule:
        told.some(({ detail }) => detail === 'deny' || detail === 'ask') ||
        Boolean(lesson.curation.rule),
      ...total([...recent.map(countTelling), ...outcomes]),
      first_shown_at,
      before: rateOver(({ last_active_at }) => last_active_at < first_shown_at),
      since: rateOver(({ last_active_at }) => last_active_at >= first_shown_at),
    });
  }
  const said = ({ warned, denied, asked }: Heeding) => warned + denied + asked;
  by_lesson.sort((a, b) => said(b) - said(a));
  return {
    ...(await patterns.statistics({ project })),
    // As `learn` counts them.
    lessons: (await patterns.report({ project })).rows.length,
    ...total(by_lesson),
    since: from || null,
    by_lesson,
  };
}

function countTelling({ event, detail, count }: Evidence): Partial<Heeding> {
  if (event !== 'blocked') return { warned: count };
  return detail === 'ask' ? { asked: count } : { denied: count };
}

async function outcomeIn(
  services: Services,
  lesson: ErrorPattern,
  told: Evidence[],
  evidence: Evidence[],
): Promise<Partial<Heeding>> {
  const [{ plan_id = '', at = '' } = {}] = told;
  const actions = (await services.plans.listActions(plan_id)).map(toInput);
  const rule = services.rules.find((one) => ruleId(one, services.project) === lesson.id);
  const breaks = replayRules(rule ? [rule] : []);
  const ranAgainstRule = (action: ActionInput) =>
    breaks(action).length > 0 && (action.at ?? at) >= at && action.outcome !== 'refused';
  // A denial has no second try, and a replay would take a call on another branch for one.
  const { against, used_fix } = told.some(({ detail }) => detail === 'deny')
    ? { against: undefined, used_fix: false }
    : rule
      ? { against: actions.find(ranAgainstRule), used_fix: false }
      : heedingOf(lesson, actions, at);

  if (against?.outcome === 'failed' || evidence.some(({ event }) => event === 'ignored'))
    return { overridden: 1, overridden_failed: 1 };
  if (against) return { overridden: 1, overridden_worked: Number(against.outcome === 'ok') };
  if (!used_fix && told.every(({ detail }) => detail === 'task')) return {};
  return { followed: 1, estimated_calls_saved: lesson.calls_lost / Math.max(lesson.plans, 1) };
}

function failureRate(plans: Plan[], evidence: Evidence[]): FailureRate {
  const ids = new Set(plans.map(({ plan_id }) => plan_id));
  const failures = evidence
    .filter(({ event, plan_id }) => event === 'failed' && ids.has(plan_id))
    .reduce((sum, { count }) => sum + count, 0);
  return { plans: ids.size, failures, per_plan: ids.size > 0 ? failures / ids.size : null };
}
