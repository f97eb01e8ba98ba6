import type { ErrorPattern } from '../../model/pattern';
import { givesVerdict } from '../../steps/programs';
import type { Step } from '../../steps/step';
import { onPath, triggersOf } from '../../steps/triggers';
import type { LessonBook } from '../lesson-book';
import { mentions } from '../mentions';
import { runKey, type Notes, type OpenFailure } from '../notes';
import { isPrecautioned, isTriggered, reachesDown } from '../precautions';
import type { Blame } from './blame-named';
import { explainRetry, findAlternative } from './fixes';
import { isOutage } from './outage';
import { ranNothing } from './ran-nothing';

const MOST_OPEN = 8;

/** Starts to watch for what gets the plan past a failure. */
export function watchFailure(
  notes: Notes,
  pattern_id: string,
  blame: Blame,
  clues: Pick<OpenFailure, 'suggestion' | 'sequel'>,
): void {
  const { step, fault, cause } = blame;
  const known = notes.failures.find((open) => open.pattern_id === pattern_id);
  const failure: OpenFailure = {
    pattern_id,
    counted: known ? known.counted + 1 : notes.calls,
    step: {
      ...step,
      edits: [],
      words: [],
      operands: step.operands.map((operand) => operand.slice(0, 200)),
    },
    fault: fault === 'other' && isOutage(cause.line) ? 'outage' : fault,
    subject: cause.subject,
    ...clues,
    attempts: 0,
    edited: false,
  };
  notes.failures = [...notes.failures.filter((open) => open !== known), failure].slice(-MOST_OPEN);
}

/** Learns from a step that worked: it may fix an open failure, or show that a lesson is out of date. */
export async function learnFromSuccess(
  book: LessonBook,
  step: Step,
  patterns: ErrorPattern[],
  output: string,
): Promise<void> {
  const { notes } = book.moment;
  const triggered = patterns.filter(
    (pattern) => pattern.kind !== 'code' && isTriggered(pattern, step),
  );
  for (const pattern of patterns) {
    if (reachesDown(pattern, step)) await book.workedIn(pattern.id, step.folder);
  }
  const explained = new Set<string>();
  for (const failure of notes.failures) {
    if (ranNothing(failure, step, output)) continue;
    const retried = triggered.some(({ id }) => id === failure.pattern_id);
    const fix = retried ? explainRetry(failure, step) : findAlternative(failure, step, notes);
    if (!fix && !retried) {
      await noteMeanwhile(book, failure, step);
      continue;
    }
    notes.failures = notes.failures.filter((open) => open !== failure);
    await book.recovered(failure, fix ? [fix] : []);
    if (fix) explained.add(failure.pattern_id);
  }
  for (const pattern of triggered) {
    if (!explained.has(pattern.id) && !isPrecautioned(pattern, step, notes))
      await book.worked(pattern.id, step.text);
  }
  for (const { id, triggers } of patterns) {
    if (pathsMadeBy(step).some((trigger) => triggers.includes(trigger))) await book.supplied(id);
  }
}

const pathsMadeBy = ({ edits }: Step) =>
  edits.filter(({ before }) => before === undefined).map(({ path }) => onPath(path));

/** The triggers by which to look up the patterns that `learnFromSuccess` needs. */
export function triggersToWatch(steps: Step[]): string[] {
  const triggers = [...steps.flatMap(triggersOf), ...steps.flatMap(pathsMadeBy)];
  return triggers.filter((trigger) => !trigger.startsWith('file:'));
}

/** A step between a failure and its recovery may be what prepared the way, or an edit that did. */
async function noteMeanwhile(book: LessonBook, failure: OpenFailure, step: Step): Promise<void> {
  const { fault, subject, pattern_id } = failure;
  if (step.role === 'edit') {
    failure.edited = true;
    // A missing file has been made, or the code that wanted a missing thing has changed.
    const made = fault === 'path' && step.edits.some(({ path }) => path === subject);
    if (made || fault === 'inner') await book.worked(pattern_id, step.text);
  }
  if (step.role !== 'work' && step.role !== 'setup') return;
  // A variable that the failing call already had is no news.
  if (
    step.key === 'export' &&
    failure.step.marks.includes(`env:${step.operands[0]?.split('=')[0]}`)
  )
    return;
  failure.attempts += 1;
  // Time alone ends an outage, whatever ran meanwhile. Only a setting, such as a proxy, may be a fix.
  if (fault === 'outage' && step.key !== 'export') return;

  const judges = step.job !== 'build' && givesVerdict(step);
  const may_prepare =
    !judges &&
    step.script !== '-' &&
    step.key !== failure.step.key &&
    (['path', 'inner', 'other'].includes(fault) ||
      (fault === 'program' && failure.step.script !== undefined));
  const weight =
    step.role === 'setup' ? (mentions(step.text, subject ?? '') ? 3 : 2) : Number(may_prepare);
  if (weight > 0 && weight >= (failure.preparation?.weight ?? 0))
    failure.preparation = { key: runKey(step), text: step.text, weight };
}
