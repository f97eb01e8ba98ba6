import type { Action, Plan } from '@hardwon/core-types';
import type { Generated } from 'kysely';

export type PlanRow = Omit<Plan, 'imported' | 'user_id'> & {
  imported: number;
  user_id: string | null;
};

/** `input` is JSON. */
export type ActionRow = Omit<Action, 'input'> & { input: string };

export interface PlanTables {
  plans: PlanRow;
  /** `position` is the order of arrival, which settles ties in time. */
  actions: ActionRow & { position: Generated<number> };
}
