import { NotFoundError } from '@hardwon/core-types';
import type { Loop } from '../create-loop';

/** A plan's shell commands, as steps to replay. A refused call was neither run nor claimed. */
export async function stepsOfPlan({ plans }: Loop, plan_id: string) {
  if ((await plans.getPlan(plan_id)) === undefined) throw new NotFoundError('plan', plan_id);
  return (await plans.listActions(plan_id)).flatMap(({ command, exit_code, outcome, output }) =>
    command === null || outcome === 'refused'
      ? []
      : {
          command,
          stdout: output,
          stderr: '',
          // Some sources give no exit codes; the outcome was judged from the output then.
          exit_code: exit_code ?? (outcome === 'failed' ? 1 : 0),
          executed: true,
        },
  );
}
