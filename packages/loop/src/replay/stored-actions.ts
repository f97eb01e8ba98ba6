import type { Action, ActionInput, PlanLog, PlanSummary } from '@hardwon/core-types';
import { toInput } from '../observe';

export type StoredAction = ActionInput & Pick<Action, 'action_id' | 'plan_id' | 'at'>;

/** The plans' actions in time order, ready to be judged again. Only plans that overlap are held at once. */
export async function* storedActions(
  log: PlanLog,
  plans: PlanSummary[],
): AsyncGenerator<StoredAction> {
  const waiting = plans.toSorted((a, b) => a.started_at.localeCompare(b.started_at));
  let due: StoredAction[] = [];
  for (const [index, { plan_id, user_id }] of waiting.entries()) {
    const own = (await log.listActions(plan_id)).map((action) => ({
      ...toStored(action),
      ...(user_id && { user_id }),
    }));
    due = [...due, ...own].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
    const next = waiting[index + 1]?.started_at;
    const later = next === undefined ? -1 : due.findIndex(({ at }) => at > next);
    yield* due.splice(0, later === -1 ? due.length : later);
  }
}

function toStored(action: Action): StoredAction {
  const { action_id, plan_id, at, outcome, exit_code } = action;
  // A failure with exit 0 was our own reading of the output, which may since have been mended.
  const is_ours = outcome === 'failed' && exit_code === 0;
  return { ...toInput(action), action_id, plan_id, at, outcome: is_ours ? undefined : outcome };
}
