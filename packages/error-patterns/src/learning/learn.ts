import type { Outcome } from '@hardwon/core-types';
import type { Cause } from '../fingerprint';
import type { ErrorPattern } from '../model/pattern';
import type { SetAsideReason } from '../model/report';
import type { Place } from '../steps/place';
import { givesVerdict } from '../steps/programs';
import type { Step } from '../steps/step';
import { closeDiagnostics, learnFromFindings } from './code/diagnostics';
import { followFiles } from './code/follow-files';
import { ruleFindings } from './code/rule-findings';
import { blameCommand } from './commands/blame';
import type { Blame } from './commands/blame-named';
import { blameTool } from './commands/blame-tool';
import { underlyingCause } from './commands/outage';
import { learnFromSuccess, triggersToWatch, watchFailure } from './commands/recovery';
import type { LessonBook } from './lesson-book';
import { noteStep } from './notes';
import { offerRefusal } from './refusals';

/** An action as it was read, before any lock is taken. */
export interface Reading {
  outcome: Outcome;
  steps: Step[];
  place: Place;
  output: string;
  /** Empty unless it failed. */
  causes: Cause[];
  echoes_guidance: boolean;
}

/** Resolves to the patterns of which the action was a failure. */
export async function learn(book: LessonBook, reading: Reading): Promise<ErrorPattern[]> {
  const { outcome, steps, output, causes } = reading;
  const { notes, project } = book.moment;
  const setAside = (reason: SetAsideReason) => book.repository.addSetAside(project, reason);

  if (outcome === 'ok' || outcome === 'unknown') {
    // With no exit code, only an edit can be taken at its word.
    await learnFromSteps(
      book,
      steps.filter(({ role }) => outcome === 'ok' || role === 'edit'),
      output,
    );
    if (outcome === 'ok') await closeDiagnostics(book, steps, []);
    return [];
  }
  if (reading.echoes_guidance) await setAside('own_guidance');
  else if (outcome === 'refused' && !(await offerRefusal(book, steps, output)))
    await setAside('cancelled');
  const [cause] = causes;
  if (!cause || reading.echoes_guidance) return [];

  const blame = findBlame(book, cause, reading);
  await learnFromSteps(book, stepsThatRan(steps, blame), output);
  const findings = ruleFindings(causes);
  if (findings.length > 0) await closeDiagnostics(book, steps, findings);
  const patterns = await learnFromFindings(book, findings, reading);
  if (typeof blame !== 'string') {
    const pattern = await book.failed(blame);
    const sequel = steps[steps.indexOf(blame.step) + 1]?.key;
    watchFailure(notes, pattern.id, blame, { suggestion: cause.suggestion, sequel });
    patterns.unshift(pattern);
  } else if (patterns.length === 0) await setAside(blame);
  return patterns;
}

function findBlame(
  { moment }: LessonBook,
  cause: Cause,
  { steps, output }: Reading,
): Blame | SetAsideReason {
  const [first] = steps;
  if (first?.via === 'tool') return blameTool(cause, first, output, moment.notes);
  // A line may write the very script that it then runs.
  const notes = { ...moment.notes };
  for (const step of steps) if (step.role === 'edit') noteStep(notes, step);
  const blame = blameCommand(underlyingCause(cause, steps, output), steps, output, notes);
  const only_edits =
    first?.role === 'edit' && steps.every(({ role }) => role !== 'work' && role !== 'inspect');
  return blame === 'unclear' && only_edits ? 'edit_not_applied' : blame;
}

/** The steps of a failed line that did their job all the same. A red test run has run the tests. */
function stepsThatRan(steps: Step[], blame: Blame | SetAsideReason): Step[] {
  if (typeof blame !== 'string')
    return steps
      .slice(0, steps.indexOf(blame.step))
      .filter(({ role }) => role === 'edit' || role === 'setup');
  if (blame === 'edit_not_applied') return [];
  const judged = blame === 'red_test' || blame === 'compile_error';
  const judge = judged ? steps.find(givesVerdict) : undefined;
  return steps.filter((step) => step.role === 'edit' || step === judge);
}

async function learnFromSteps(book: LessonBook, steps: Step[], output: string): Promise<void> {
  const { notes } = book.moment;
  const patterns = await book.triggeredBy(triggersToWatch(steps));
  for (const step of steps) {
    followFiles(notes, step, output);
    if (!step.guarded) await learnFromSuccess(book, step, patterns, output);
    noteStep(notes, step);
  }
}
