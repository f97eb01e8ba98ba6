import * as z from 'zod';
import type { Action } from './action';
import { nonBlankSchema, storedTimeSchema } from './fields';

/** One run of an agent on one task. */
export const planSchema = z.object({
  plan_id: nonBlankSchema,
  project: nonBlankSchema.nullable(),
  /** The one person whom it served, if the app said. */
  user_id: nonBlankSchema.optional(),
  /** The task, or its start, when the source gave one. */
  title: z.string().nullable(),
  /** What recorded it, such as `run`, `ai-sdk` or a coding agent. */
  source: z.string(),
  /** True when it was observed from outside the agent, and so can't be run again. */
  imported: z.boolean(),
  started_at: storedTimeSchema,
  last_active_at: storedTimeSchema,
});

export type Plan = z.infer<typeof planSchema>;

export interface PlanSummary extends Plan {
  actions: number;
  failed_actions: number;
}

export interface ActionFilter {
  decision_id?: string;
  last?: number;
}

/** Where plans and their actions are kept. Every write is atomic; a storage fault rejects. */
export interface PlanLog {
  /**
   * Adds the plan. If it exists, this widens its span of time and fills in a missing title or user,
   * and leaves the rest.
   */
  savePlan(plan: Plan): Promise<void>;
  getPlan(plan_id: string): Promise<Plan | undefined>;
  /** The project's most recently active plan from that source. */
  latestPlan(filter: { project: string | null; source: string }): Promise<Plan | undefined>;
  /** Most recently active first. With no project, every plan. */
  listPlans(filter?: { project?: string }): Promise<PlanSummary[]>;

  /** Resolves to false, and changes nothing, if any plan already has an action with that id. */
  addAction(action: Action): Promise<boolean>;
  getAction(action_id: string): Promise<Action | undefined>;
  /** By event time, then in the order added. `last` keeps only that many, from the end. */
  listActions(plan_id: string, filter?: ActionFilter): Promise<Action[]>;
  /** The ids of the plan's decisions whose action failed, in any order. */
  listFailedDecisions(plan_id: string): Promise<string[]>;
}
