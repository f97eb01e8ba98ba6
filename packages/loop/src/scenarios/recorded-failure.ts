/** Finds, in what the loop has stored, the failed command from which a scenario can be made. */
import { HardwonError, type Action } from '@hardwon/core-types';
import type { Loop } from '../create-loop';

export type FailedCommand = Action & { command: string };

function isFailedCommand(action: Action | undefined): action is FailedCommand {
  return action?.outcome === 'failed' && action.command !== null;
}

/** @param id a decision's id, or a unique prefix of it. */
export async function failureOfDecision(
  { decisions, plans }: Loop,
  id: string,
): Promise<FailedCommand> {
  const decision_id = await decisions.resolve(id);
  const { plan_id = '' } = (await decisions.get(decision_id)) ?? {};
  const failure = (await plans.listActions(plan_id, { decision_id })).find(isFailedCommand);
  if (failure !== undefined) return failure;
  throw new HardwonError(
    'no_failure',
    `Decision ${id} ran no shell command that failed, so there is nothing to reproduce.`,
  );
}

/**
 * The latest failure of a pattern that is still stored.
 *
 * @param id a pattern's id, or a unique prefix of it.
 */
export async function failureOfPattern(
  { patterns, plans, project }: Loop,
  id: string,
): Promise<FailedCommand> {
  const evidence = await patterns.evidence(await patterns.resolve(id, { project }));
  for (const { event, action_id } of evidence.toReversed()) {
    const action =
      event === 'failed' && action_id !== null ? await plans.getAction(action_id) : undefined;
    if (isFailedCommand(action)) return action;
  }
  throw new HardwonError(
    'no_failure',
    `Pattern ${id} has no failed shell command on record, so there is nothing to reproduce.`,
  );
}
