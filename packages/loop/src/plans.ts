import {
  actionInputSchema,
  decisionDraftSchema,
  newId,
  nonBlankSchema,
  timestampSchema,
  validate,
  type Plan,
} from '@hardwon/core-types';
import * as z from 'zod';
import type { Services } from './services';

/** The source of a plan whose caller names none. */
export const DEFAULT_SOURCE = 'library';

const LONGEST_TITLE = 200;

export const planIdSchema = decisionDraftSchema.shape.plan_id;

const planStartSchema = z.object({
  plan_id: planIdSchema.optional(),
  user_id: actionInputSchema.shape.user_id,
  /** What the agent was asked to do. The first task of a plan becomes its root and its title. */
  task: nonBlankSchema.optional(),
  source: nonBlankSchema.default(DEFAULT_SOURCE),
  /** True when the agent is watched from outside, so that the plan can't be run again. */
  imported: z.boolean().default(false),
  at: timestampSchema.optional(),
});

export type PlanStart = z.input<typeof planStartSchema>;

/** Adds a plan, or notes that it goes on. Any number of calls leave one plan with one root. */
export async function startPlan(services: Services, start: PlanStart = {}): Promise<Plan> {
  const valid = validate(planStartSchema, start, 'plan');
  const { plan_id = newId(), at = new Date().toISOString(), source, imported, user_id } = valid;
  const task = valid.task && (await services.redact(valid.task));
  const plan: Plan = {
    plan_id,
    project: services.project ?? null,
    ...(user_id !== undefined && { user_id }),
    title: task ? toTitle(task) : null,
    source,
    imported,
    started_at: at,
    last_active_at: at,
  };

  return services.transaction(async () => {
    await services.plans.savePlan(plan);
    if (task && !(await services.decisions.latest(plan_id))) {
      await services.decisions.record({
        plan_id,
        phase: 'strategize',
        decision_type: 'prompt_definition',
        origin: imported ? 'observed' : 'declared',
        question: 'What is the task?',
        chosen_option: task,
        created_at: at,
      });
    }
    return (await services.plans.getPlan(plan_id)) ?? plan;
  });
}

export function toTitle(task: string): string {
  const line = task.trim().replace(/\s+/g, ' ');
  return line.length <= LONGEST_TITLE
    ? line
    : `${line.slice(0, LONGEST_TITLE - 1).toWellFormed()}…`;
}

export interface Continuation {
  source: string;
  /** A longer gap than this ends a plan. */
  idle_minutes: number;
}

/** The plan that a source is still working on, if there is one. */
export async function activePlan(
  { plans, project }: Services,
  { source, idle_minutes }: Continuation,
): Promise<Plan | undefined> {
  const latest = await plans.latestPlan({ project: project ?? null, source });
  const idle_ms = latest ? Date.now() - Date.parse(latest.last_active_at) : Infinity;
  return idle_ms <= idle_minutes * 60_000 ? latest : undefined;
}
