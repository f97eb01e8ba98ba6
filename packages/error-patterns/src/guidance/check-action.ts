import type { ActionInput } from '@hardwon/core-types';
import { isCreated, noteStep, readNotes, type Notes } from '../learning/notes';
import { isPrecautioned, isTriggered, reachesDown } from '../learning/precautions';
import { hasLapsed, isConfident, isFresh, PLANS_OF_ABSENCE } from '../lifecycle/status';
import type { Match } from '../model/guidance';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { PatternRepository } from '../repository/pattern-repository';
import { givesVerdict } from '../steps/programs';
import { readSteps } from '../steps/read-steps';
import type { Step } from '../steps/step';
import { triggersOf } from '../steps/triggers';

/** Far more than guidance shows, so that the best are among them; few enough to read at once. */
const MOST_CANDIDATES = 100;

/** The live patterns that an action would set off, and that the plan has taken no precaution against. */
export async function checkAction(
  repository: PatternRepository,
  action: ActionInput,
): Promise<Match[]> {
  const { project = null, plan_id } = action;
  const steps = readSteps(action);
  const triggers = [...new Set(steps.flatMap(triggersOf))];
  const patterns = await repository.findByTriggers(project, triggers, {
    live_only: true,
    limit: MOST_CANDIDATES,
  });
  if (patterns.length === 0) return [];

  const notes = readNotes(
    plan_id === undefined ? undefined : await repository.getNotes(project, plan_id),
  );
  const ages = patterns.some((pattern) => pattern.kind === 'code' || isConfident(pattern));
  const plan_starts = ages ? await repository.latestPlanStarts(project, PLANS_OF_ABSENCE) : [];
  const matches: Match[] = [];
  for (const step of steps) {
    for (const pattern of patterns) {
      const is_direct = isTriggered(pattern, step);
      if (!is_direct && !reachesDown(pattern, step)) continue;
      if (hasLapsed(pattern, plan_starts) || !applies(pattern, step, notes)) continue;
      const blocking =
        is_direct &&
        isConfident(pattern) &&
        isFresh(pattern, plan_starts) &&
        !isMerelyRed(pattern, step);
      matches.push({
        pattern,
        score: scoreOf(pattern),
        reason: reasonFor(pattern, step),
        blocking,
      });
    }
    noteStep(notes, step);
  }
  return matches;
}

function applies(pattern: ErrorPattern, step: Step, notes: Notes): boolean {
  const { kind, cause, id, triggers, preventive_checks } = pattern;
  if (kind === 'code') {
    const types = triggersOf(step).filter((trigger) => triggers.includes(trigger));
    const is_first = types.some(
      (trigger) => !notes.edited_types.includes(trigger.replace('file:', '')),
    );
    return is_first && preventive_checks.length > 0;
  }
  if (cause && (step.guarded || notes.cleared.includes(id))) return false;
  // The plan may be building the very flag or script that it found missing.
  const open = notes.failures.find(({ pattern_id }) => pattern_id === id);
  if (open?.edited && open.fault !== 'program' && pattern.plans === 1) return false;
  if (kind === 'path' && isCreated(notes, cause?.subject ?? '')) return false;
  if (cause && step.script !== undefined && isCreated(notes, step.script) && cause.folder !== null)
    return false;
  return !isPrecautioned(pattern, step, notes);
}

/** A test or a linter that fails for no named reason may be doing its job. */
function isMerelyRed({ cause }: ErrorPattern, step: Step): boolean {
  return !cause?.named && !cause?.setup && givesVerdict(step);
}

/** Laplace's estimate of the chance that it fails again. What a person wrote is taken as sure. */
function scoreOf({ cause, failing_plans, working_plans }: ErrorPattern): number {
  return cause ? (failing_plans + 1) / (failing_plans + working_plans + 2) : 1;
}

function reasonFor({ cause, plans, frequency }: ErrorPattern, { head }: Step): string {
  if (!cause) return `a lesson about this use of ${head}`;
  return `failed ${counted(frequency, 'time')} in ${counted(plans, 'plan')}`;
}
