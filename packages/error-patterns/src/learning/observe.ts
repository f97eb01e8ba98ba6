import type { ActionInput, Outcome } from '@hardwon/core-types';
import { findCauses, judgeOutcome, type Cause } from '../fingerprint';
import { withoutGuidance } from '../guidance/format-guidance';
import { toGuidance, type Guidance, type Match } from '../model/guidance';
import { NO_PLAN } from '../model/new-pattern';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { SetAsideReason } from '../model/report';
import type { PatternRepository } from '../repository/pattern-repository';
import { placeOf, type Place } from '../steps/place';
import { VERDICT_JOBS } from '../steps/programs';
import { readSteps } from '../steps/read-steps';
import type { Step } from '../steps/step';
import { closeDiagnostics, followFiles, learnFromFindings, ruleFindings } from './code/diagnostics';
import { blameCommand, type Blame } from './commands/blame';
import { blameTool } from './commands/blame-tool';
import { learnFromSuccess, triggersToWatch, watchFailure } from './commands/recovery';
import { LessonBook } from './lesson-book';
import { noteStep, readNotes, toState } from './notes';
import { offerRefusal } from './refusals';

export interface Observation {
  /** As judged from the output too: a command can fail and exit 0. */
  outcome: Outcome;
  /** After a failure that has been seen before, how often, and what worked next. */
  guidance: Guidance;
}

/** An action as it was read, before any lock is taken. */
interface Reading {
  outcome: Outcome;
  steps: Step[];
  place: Place;
  output: string;
  /** Empty unless it failed. */
  causes: Cause[];
  echoes_guidance: boolean;
}

export async function observe(
  repository: PatternRepository,
  action: ActionInput & { at?: string },
): Promise<Observation> {
  const { project = null, plan_id = NO_PLAN, action_id, at = new Date().toISOString() } = action;
  const reading = read(action);
  const known = await repository.exclusively(project, async () => {
    if (action_id !== undefined && !(await repository.claimAction(project, plan_id, action_id)))
      return [];
    const stored = await repository.getNotes(project, plan_id);
    const notes = readNotes(stored);
    notes.calls += 1;
    const patterns = await learn(
      new LessonBook(repository, { project, plan_id, action_id, at, notes }),
      reading,
    );
    await repository.saveNotes({
      project,
      plan_id,
      started_at: stored?.started_at ?? at,
      state: toState(notes),
    });
    return patterns;
  });
  return { outcome: reading.outcome, guidance: toGuidance(known.flatMap(recall)) };
}

function read(action: ActionInput): Reading {
  const steps = readSteps(action);
  const output = withoutGuidance(action.output ?? '');
  const outcome = judgeOutcome({ ...action, output });
  const causes = outcome === 'failed' ? findCauses({ ...action, output }) : [];
  const is_ours = steps.some(({ key }) => /^hardwon (?:check|brief|patterns|learn)/.test(key));
  const is_bare = outcome === 'refused' || causes[0]?.category === 'unknown';
  const echoes_guidance = is_ours || (is_bare && output !== (action.output ?? ''));
  return { outcome, steps, place: placeOf(action), output, causes, echoes_guidance };
}

/** Resolves to the patterns of which the action was a failure. */
async function learn(book: LessonBook, reading: Reading): Promise<ErrorPattern[]> {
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
    watchFailure(notes, pattern.id, blame, cause.suggestion);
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
  const blame = blameCommand(cause, steps, notes);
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
  const judges = steps.filter(({ job }) => judged && VERDICT_JOBS.includes(job ?? ''));
  return steps.filter((step) => step.role === 'edit' || step === judges[0]);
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

/** The failure has really happened, so even a pattern too young to warn of may say what worked. */
function recall(pattern: ErrorPattern): Match[] {
  const { status, preventive_checks, frequency, plans } = pattern;
  const helps = preventive_checks.length > 0 || (status === 'live' && plans > 1);
  if (!helps || status === 'muted' || status === 'pending') return [];
  const reason = `seen ${counted(frequency, 'time')} in ${counted(plans, 'plan')}`;
  return [{ pattern, score: plans / (plans + 1), reason, blocking: false }];
}
