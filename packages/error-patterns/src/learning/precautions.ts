import type { ErrorPattern } from '../model/pattern';
import { isOutside } from '../steps/place';
import type { Step } from '../steps/step';
import { triggersOf } from '../steps/triggers';
import { mentions } from './mentions';
import type { Notes } from './notes';

/** After these, other programs and modules are found than before. */
const ACTIVATION = /\bactivate\b|^nvm use|^export (?:\w*PATH|VIRTUAL_ENV)=/;

/** Whether the step sets the pattern off, in the folder where it holds. */
export function isTriggered({ triggers, cause }: ErrorPattern, step: Step): boolean {
  if ((cause?.folder ?? step.folder) !== step.folder) return false;
  // `command:make` is every use of a missing program, but only the default target of one that ran.
  const programs = cause && cause.folder !== null ? [] : step.programs;
  return triggersOf({ ...step, programs }).some((trigger) => triggers.includes(trigger));
}

/**
 * Whether a lesson from the project's root may hold for a step that happens to run below it. A task
 * runner looks upwards for its scripts, but the folder may be a package with scripts of its own.
 */
export function reachesDown(pattern: ErrorPattern, step: Step): boolean {
  const { cause, fixes, working_folders } = pattern;
  if (cause?.folder !== '' || step.folder === '' || step.moved || isOutside(step.folder))
    return false;
  if (working_folders.includes(step.folder) || fixes.some(({ text }) => text.startsWith('cd ')))
    return false;
  return isTriggered(pattern, { ...step, folder: '' });
}

/**
 * Whether the fix is already in place, in the step itself or earlier in the plan. Such a step needs
 * no warning, and its success is no sign that the lesson is out of date.
 */
export function isPrecautioned(pattern: ErrorPattern, step: Step, notes: Notes): boolean {
  const { fixes, curation, cause } = pattern;
  if (hasMarks(step, curation.unless ?? [])) return true;
  if (
    fixes.some((fix) =>
      fix.kind === 'first' ? notes.ran.includes(fix.key) : hasMarks(step, fix.marks),
    )
  )
    return true;

  const subject = cause?.named ? cause.subject : null;
  if (subject === null || subject.startsWith('-')) return false;
  if (step.marks.includes(`env:${subject}`)) return true;
  if (notes.setup.some((text) => mentions(text, subject))) return true;
  if (notes.built && fixes.length === 0 && subject.includes('/')) return true;
  const searches = step.marks.some((mark) => /^env:\w*PATH$/.test(mark));
  return (
    pattern.kind === 'command' && (searches || notes.setup.some((text) => ACTIVATION.test(text)))
  );
}

function hasMarks({ marks }: Step, wanted: string[]): boolean {
  const has = (mark: string) =>
    mark.startsWith('!') ? !marks.includes(mark.slice(1)) : marks.includes(mark);
  return wanted.length > 0 && wanted.every(has);
}
