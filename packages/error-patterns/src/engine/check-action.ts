import type { ActionInput } from '@hardwon/core-types';
import { noteCall, readState, type PlanState } from './plan-state';
import { isTriggered } from './is-triggered';
import { isAtRisk, mayHoldInSubfolder } from './precautions';
import { hasLapsed, isConfident, isFresh, PLANS_OF_ABSENCE } from './status';
import { kindOf } from '../kinds';
import { upToDate } from './as-of-now';
import { recordOf } from './count-runs';
import { failsReliably, isElsewhere } from './track-record';
import type { Match } from '../model/guidance';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { PatternRepository } from '../repository/pattern-repository';
import { givesVerdict } from '../calls/programs';
import { readAsAppTool, readCalls } from '../calls/read-calls';
import type { Call } from '../calls/call';
import { triggersOf } from '../calls/triggers';

/** Far more than guidance shows, so that the best are among them; few enough to read at once. */
const MOST_CANDIDATES = 100;

/** The live patterns that an action would set off, and that the plan has taken no precaution against. */
export async function checkAction(
  repository: PatternRepository,
  action: ActionInput,
  machine: string | undefined,
): Promise<Match[]> {
  const { project = null, plan_id } = action;
  const calls = [
    ...readCalls(action),
    ...(action.user_id === undefined ? [] : [readAsAppTool(action)]),
  ];
  const triggers = [...new Set(calls.flatMap(triggersOf))];
  const found = await repository.findByTriggers(project, triggers, {
    live_only: true,
    limit: MOST_CANDIDATES,
  });
  const patterns = found.map(upToDate).filter((one) => warnsAtTheCall(one, machine));
  if (patterns.length === 0) return [];

  const state = readState(
    plan_id === undefined ? undefined : await repository.getNotes(project, plan_id),
  );
  const ages = patterns.some((pattern) => kindOf(pattern).lapses ?? isConfident(pattern));
  const plan_starts = ages ? await repository.latestPlanStarts(project, PLANS_OF_ABSENCE) : [];
  const matches: Match[] = [];
  for (const call of calls) {
    for (const pattern of patterns) {
      const is_direct = isTriggered(pattern, call);
      if (!is_direct && !mayHoldInSubfolder(pattern, call)) continue;
      if (hasLapsed(pattern, plan_starts) || !applies(pattern, call, state)) continue;
      const blocking =
        is_direct &&
        isConfident(pattern) &&
        isFresh(pattern, plan_starts) &&
        !call.prepared &&
        hasFailedSo(pattern, call) &&
        !isMerelyRed(pattern, call);
      matches.push({
        pattern,
        score: scoreOf(pattern),
        reason: reasonFor(pattern, call),
        blocking,
      });
    }
    noteCall(state, call);
  }
  return matches;
}

/** What a person wrote always does. What was learned must have earned it by its record. */
function warnsAtTheCall(pattern: ErrorPattern, machine: string | undefined): boolean {
  const { status, cause, curation } = pattern;
  if (status !== 'live' || isElsewhere(pattern, machine)) return false;
  return !cause || curation.approved === true || failsReliably(pattern);
}

function applies(pattern: ErrorPattern, call: Call, state: PlanState): boolean {
  const { cause, id } = pattern;
  if (cause && (call.guarded || state.cleared.includes(id))) return false;
  // The plan may be building the very flag or script that it found missing.
  const open = state.failures.find(({ pattern_id }) => pattern_id === id);
  if (open?.edited && open.fault !== 'program' && pattern.plans === 1) return false;
  return isAtRisk(pattern, call, state);
}

/** A trigger with a wildcard stands for calls that were never seen to fail, which may be warned of but not denied. */
function hasFailedSo({ triggers, cause }: ErrorPattern, { head }: Call): boolean {
  return (
    triggers.every((trigger) => !trigger.includes(' *')) || cause?.call.includes(head) === true
  );
}

/** A test or a linter that fails for no named reason may be doing its job. */
function isMerelyRed({ cause }: ErrorPattern, call: Call): boolean {
  return !cause?.named && !cause?.setup && givesVerdict(call);
}

/** Laplace's estimate of the chance that it fails again. What a person wrote is taken as sure. */
function scoreOf(pattern: ErrorPattern): number {
  const { failed, worked } = recordOf(pattern);
  return pattern.cause ? (failed + 1) / (failed + worked + 2) : 1;
}

function reasonFor({ cause, plans, frequency }: ErrorPattern, { head }: Call): string {
  if (!cause) return `a lesson about this use of ${head}`;
  return `failed ${counted(frequency, 'time')} in ${counted(plans, 'plan')}`;
}
