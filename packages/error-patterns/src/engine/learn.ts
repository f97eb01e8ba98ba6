import type { Call } from '../calls/call';
import { givesVerdict } from '../calls/programs';
import { KINDS } from '../kinds';
import type { ErrorPattern } from '../model/pattern';
import type { SetAsideReason } from '../model/report';
import type { Blame, Reading } from './kind';
import { noteCall, noteSuccess, type PlanState } from './plan-state';
import type { Recorder } from './recorder';
import { learnFromSuccess, triggersToWatch, watchFailure } from './recovery';

/** Resolves to the patterns of which the action was a failure. */
export async function learn(recorder: Recorder, action: Reading): Promise<ErrorPattern[]> {
  const { state, project } = recorder.context;
  const { kind, blames = [], reason } = judge(action, state);

  const worked = callsThatWorked(action, blames[0]?.call, reason);
  const touched = await recorder.triggeredBy(triggersToWatch(worked));
  for (const call of worked) {
    if (!call.guarded) await learnFromSuccess(recorder, call, touched, action);
    for (const one of kindsFor(action)) await one.follow?.(recorder, call, action.output, touched);
    noteCall(state, call);
  }

  const patterns: ErrorPattern[] = [];
  for (const one of kindsFor(action))
    patterns.push(...((await one.review?.(recorder, action)) ?? []));
  for (const blame of blames) {
    if (!kind) break;
    const pattern = await recorder.failed(kind, blame);
    watchFailure(state, pattern, blame, action);
    patterns.unshift(pattern);
  }
  if (action.outcome === 'ok') for (const call of worked) noteSuccess(state, call);
  if (reason && patterns.length === 0) await recorder.repository.addSetAside(project, reason);
  return patterns;
}

const kindsFor = ({ is_private }: Reading) => KINDS.filter(({ masks }) => masks ?? !is_private);

interface Judgement {
  kind?: ErrorPattern['kind'];
  blames?: Blame[];
  reason?: SetAsideReason;
}

function judge(action: Reading, state: PlanState): Judgement {
  if (action.outcome === 'ok' || action.outcome === 'unknown') return {};
  // A line may write the very script that it then runs.
  const after_edits = { ...state };
  for (const call of action.calls)
    if (call.role === 'edit' && call.via !== 'tool') noteCall(after_edits, call);
  for (const kind of kindsFor(action)) {
    const answer = kind.blame(action, after_edits);
    if (answer)
      return Array.isArray(answer) ? { kind: kind.name, blames: answer } : { reason: answer };
  }
  return { reason: 'unclear' };
}

/** Some calls of a failed line did their job all the same. A red test run has run the tests. */
function callsThatWorked(
  { outcome, calls, output }: Reading,
  failed?: Call,
  reason?: SetAsideReason,
) {
  if (outcome === 'ok' || (outcome === 'unknown' && output !== '')) return calls;
  if (outcome === 'refused' || reason === 'edit_not_applied') return [];
  if (failed)
    return calls
      .slice(0, calls.indexOf(failed))
      .filter(({ role }) => role === 'edit' || role === 'setup');
  const is_red = reason === 'red_test' || reason === 'compile_error';
  const checker = is_red ? calls.find(givesVerdict) : undefined;
  return calls.filter((call) => call.role === 'edit' || call === checker);
}
