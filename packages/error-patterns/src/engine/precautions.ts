import type { ErrorPattern, Fix } from '../model/pattern';
import { changesFolder, isOutside } from '../calls/place';
import type { Call } from '../calls/call';
import { hasMarks } from '../calls/typed-words';
import { kindOf } from '../kinds';
import { isTriggered } from './is-triggered';
import type { PlanState } from './plan-state';

/**
 * Whether a lesson from the project's root may hold for a call that happens to run below it. A task
 * runner looks upwards for its scripts, but the folder may be a package with scripts of its own.
 */
export function mayHoldInSubfolder(pattern: ErrorPattern, call: Call): boolean {
  const { cause, fixes, working_folders } = pattern;
  if (cause?.folder !== '' || call.folder === '' || call.moved || isOutside(call.folder))
    return false;
  if (working_folders.includes(call.folder) || fixes.some(({ text }) => changesFolder(text)))
    return false;
  return isTriggered(pattern, { ...call, folder: '' });
}

/**
 * False when the fix is already in place, in the call itself or earlier in the plan. Such a call
 * needs no warning, and its success is no sign that the lesson is out of date.
 */
export function isAtRisk(pattern: ErrorPattern, call: Call, state: PlanState): boolean {
  const isInPlace = ({ kind, key, marks, text }: Fix) =>
    kind === 'first' ? state.ran.includes(key) || call.text === text : hasMarks(call, marks);
  if (hasMarks(call, pattern.curation.unless ?? []) || pattern.fixes.some(isInPlace)) return false;
  return kindOf(pattern).applies?.(pattern, call, state) ?? true;
}
