import type { ErrorPattern } from '../../model/pattern';
import { isOutside } from '../../calls/place';
import type { Call } from '../../calls/call';
import { triggersOf } from '../../calls/triggers';
import { mentions } from '../../match/mentions';
import type { PlanState } from '../../engine/plan-state';

/** After these, other programs and modules are found than before. */
const ACTIVATION = /\bactivate\b|^nvm use|^export (?:\w*PATH|VIRTUAL_ENV)=/;

/** Whether the call sets the pattern off, in the folder where it holds. */
export function isTriggered({ triggers, cause }: ErrorPattern, call: Call): boolean {
  if ((cause?.folder ?? call.folder) !== call.folder) return false;
  // `command:make` is every use of a missing program, but only the default target of one that ran.
  const programs = cause && cause.folder !== null ? [] : call.programs;
  return triggersOf({ ...call, programs }).some((trigger) => triggers.includes(trigger));
}

/**
 * Whether a lesson from the project's root may hold for a call that happens to run below it. A task
 * runner looks upwards for its scripts, but the folder may be a package with scripts of its own.
 */
export function mayHoldInSubfolder(pattern: ErrorPattern, call: Call): boolean {
  const { cause, fixes, working_folders } = pattern;
  if (cause?.folder !== '' || call.folder === '' || call.moved || isOutside(call.folder))
    return false;
  if (working_folders.includes(call.folder) || fixes.some(({ text }) => text.startsWith('cd ')))
    return false;
  return isTriggered(pattern, { ...call, folder: '' });
}

/**
 * Whether the fix is already in place, in the call itself or earlier in the plan. Such a call needs
 * no warning, and its success is no sign that the lesson is out of date.
 */
export function isPrecautioned(pattern: ErrorPattern, call: Call, state: PlanState): boolean {
  const { fixes, curation, cause } = pattern;
  if (hasMarks(call, curation.unless ?? [])) return true;
  if (
    fixes.some((fix) =>
      fix.kind === 'first' ? state.ran.includes(fix.key) : hasMarks(call, fix.marks),
    )
  )
    return true;

  const subject = cause?.named ? cause.subject : null;
  if (subject === null || subject.startsWith('-')) return false;
  if (call.marks.includes(`env:${subject}`)) return true;
  if (state.setup.some((text) => mentions(text, subject))) return true;
  if (state.built && fixes.length === 0 && subject.includes('/')) return true;
  const searches = call.marks.some((mark) => /^env:\w*PATH$/.test(mark));
  return (
    pattern.kind === 'command' && (searches || state.setup.some((text) => ACTIVATION.test(text)))
  );
}

function hasMarks({ marks }: Call, wanted: string[]): boolean {
  const has = (mark: string) =>
    mark.startsWith('!') ? !marks.includes(mark.slice(1)) : marks.includes(mark);
  return wanted.length > 0 && wanted.every(has);
}
