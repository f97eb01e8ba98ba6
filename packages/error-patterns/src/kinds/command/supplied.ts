import type { Call } from '../../calls/call';
import { preparationOf } from '../../calls/effects';
import type { PlanState } from '../../engine/plan-state';
import { mentions } from '../../match/mentions';
import type { ErrorPattern, Fix } from '../../model/pattern';

/** Whether the call or its plan has provided the thing that was missing. */
export function isSupplied(subject: string, { fixes }: ErrorPattern, call: Call, state: PlanState) {
  if (call.marks.includes(`env:${subject}`)) return true;
  if (state.setup.some((text) => mentions(text, subject))) return true;
  return state.built && fixes.length === 0 && subject.includes('/');
}

/** A call that names the folder that a fix goes to has no need of it, nor has one that doesn't name a folder that it makes. */
export function isBesideTheFolder({ kind, text }: Fix, call: Call): boolean {
  const [, verb, folder = ''] = /^(cd|mkdir)(?: -\w+)* (\S+)/.exec(text) ?? [];
  return (
    verb === (kind === 'first' ? 'mkdir' : 'cd') && mentions(call.text, folder) === (verb === 'cd')
  );
}

export function switchesEnvironment({ marks }: Call, { setup }: PlanState): boolean {
  return (
    marks.some((mark) => /^env:\w*PATH$/.test(mark)) ||
    setup.some(
      (text) => preparationOf(text) === 'activate' && !/^export (?!\w*PATH|VIRTUAL_ENV)/.test(text),
    )
  );
}
