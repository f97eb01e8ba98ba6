import type { ActionInput, Outcome } from '@hardwon/core-types';
import { findCauses, judgeOutcome, unprovenCommands } from '../fingerprint';
import { withoutGuidance } from '../guidance/format-guidance';
import { toGuidance, type Guidance, type Match } from '../model/guidance';
import { NO_PLAN } from '../model/new-pattern';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import { MemoryPatternRepository } from '../repository/memory-pattern-repository';
import type { PatternRepository } from '../repository/pattern-repository';
import { isPrivate } from '../calls/app-tools';
import { placeOf } from '../calls/place';
import { readAsAppTool, readCalls } from '../calls/read-calls';
import type { Reading } from './kind';
import { learn } from './learn';
import { Recorder } from './recorder';
import { countCall, readState, toState } from './plan-state';

export interface Observation {
  /** As judged from the output too: a command can fail and exit 0. */
  outcome: Outcome;
  /** After a failure that has been seen before, how often, and what worked next. */
  guidance: Guidance;
}

export async function observe(
  repository: PatternRepository,
  action: ActionInput & { at?: string },
  {
    judged,
    is_new,
    machine,
  }: {
    judged: boolean;
    /** The caller counts each action once, so its id need not be claimed here. */
    is_new?: boolean;
    machine?: string | undefined;
  },
): Promise<Observation> {
  const { project = null, plan_id = NO_PLAN, action_id, at = new Date().toISOString() } = action;
  const { echoes_guidance, ...reading } = read(action, judged);
  const known = await repository.exclusively(project, async () => {
    if (
      !is_new &&
      action_id !== undefined &&
      !(await repository.claimAction(project, plan_id, action_id))
    )
      return [];
    const stored = await repository.getNotes(project, plan_id);
    const state = readState(stored);
    state.machine = machine;
    countCall(state);
    const recorder = new Recorder(repository, { project, plan_id, action_id, at, state });
    const patterns = echoes_guidance ? [] : await learn(recorder, reading);
    if (echoes_guidance) await repository.addSetAside(project, 'own_guidance');
    await repository.saveNotes({
      project,
      plan_id,
      started_at: stored?.started_at ?? at,
      state: toState(state),
    });
    return patterns;
  });
  return { outcome: reading.outcome, guidance: toGuidance(known.flatMap(recall)) };
}

/** What `observe` would say of a failure. It learns in a scratch repository which patterns are meant. */
export async function recognize(
  repository: PatternRepository,
  action: ActionInput & { at?: string },
): Promise<Guidance> {
  const scratch = new MemoryPatternRepository();
  await observe(scratch, action, { judged: false });
  const ids = (await scratch.list()).map(({ id }) => id);
  return toGuidance((await repository.get(ids)).flatMap(recall));
}

function read(action: ActionInput, judged: boolean): Reading & { echoes_guidance: boolean } {
  const { user_id, input_schema } = action;
  const output = withoutGuidance(action.output ?? '');
  const outcome = (judged && action.outcome) || judgeOutcome({ ...action, output });
  const plain = readCalls(action);
  // A call that worked teaches only of failures, so it needs no care unless it is a known user's.
  const is_private = (outcome === 'failed' || user_id !== undefined) && isPrivate(action, plain);
  const calls = is_private ? [readAsAppTool(action)] : plain;
  const causes = outcome === 'failed' && !is_private ? findCauses({ ...action, output }) : [];
  const is_ours = calls.some(({ key }) => /^hardwon (?:check|brief|patterns|learn)/.test(key));
  const is_bare = outcome === 'refused' || causes[0]?.category === 'unknown';
  const echoes_guidance =
    (is_ours && (is_bare || outcome === 'failed')) || (is_bare && output !== (action.output ?? ''));
  if (outcome === 'ok')
    for (const at of unprovenCommands(action.command ?? '', output))
      if (calls[at]) calls[at].guarded = true;
  return {
    outcome,
    command: action.command,
    is_private,
    calls,
    place: placeOf(action),
    output,
    causes,
    echoes_guidance,
    user_id,
    input_schema,
  };
}

/** The failure has really happened, so even a pattern too young to warn of may say what worked. */
function recall(pattern: ErrorPattern): Match[] {
  const { status, preventive_checks, frequency, plans } = pattern;
  const helps = preventive_checks.length > 0 || (status === 'live' && plans > 1);
  if (!helps || status === 'muted' || status === 'pending') return [];
  const reason = `seen ${counted(frequency, 'time')} in ${counted(plans, 'plan')}`;
  return [{ pattern, score: plans / (plans + 1), reason, blocking: false }];
}
