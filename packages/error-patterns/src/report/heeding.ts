import type { ActionInput } from '@hardwon/core-types';
import { readCalls } from '../calls/read-calls';
import { noteCall, readState, runKey } from '../engine/plan-state';
import { isTriggered } from '../engine/is-triggered';
import { isAtRisk } from '../engine/precautions';
import { kindOf } from '../kinds';
import type { ErrorPattern } from '../model/pattern';

/** What a plan did once it was told a lesson: the first call that went against it, or used its fix. */
export function heedingOf<Action extends ActionInput>(
  lesson: ErrorPattern,
  actions: Action[],
  told_at: string,
): { against?: Action; used_fix: boolean } {
  const state = readState(undefined);
  // Its trigger, such as any edit of a `.ts` file, is no mistake in itself.
  const is_broad = kindOf(lesson).lapses === true;
  let used_fix = false;
  for (const action of actions.filter(({ outcome }) => outcome !== 'refused')) {
    for (const call of readCalls(action)) {
      if ((action.at ?? told_at) >= told_at) {
        const triggered = isTriggered(lesson, call);
        if (triggered && !is_broad && isAtRisk(lesson, call, state))
          return { against: action, used_fix };
        used_fix ||=
          triggered ||
          lesson.fixes.some(({ key, text }) => key === runKey(call) || text === call.text);
      }
      noteCall(state, call);
    }
  }
  return { used_fix };
}
