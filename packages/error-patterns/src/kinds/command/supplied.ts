import type { Call } from '../../calls/call';
import type { PlanState } from '../../engine/plan-state';
import { mentions } from '../../match/mentions';
import type { ErrorPattern } from '../../model/pattern';

/** After these, other programs and modules are found than before. */
const ACTIVATION = /\bactivate\b|^nvm use|^export (?:\w*PATH|VIRTUAL_ENV)=/;

/** Whether the call or its plan has provided the thing that was missing. */
export function isSupplied(subject: string, { fixes }: ErrorPattern, call: Call, state: PlanState) {
  if (call.marks.includes(`env:${subject}`)) return true;
  if (state.setup.some((text) => mentions(text, subject))) return true;
  return state.built && fixes.length === 0 && subject.includes('/');
}

export function switchesEnvironment({ marks }: Call, { setup }: PlanState): boolean {
  return (
    marks.some((mark) => /^env:\w*PATH$/.test(mark)) || setup.some((text) => ACTIVATION.test(text))
  );
}
