import type { Outcome } from '@hardwon/core-types';
import type { Cause } from '../fingerprint';
import type { ErrorPattern } from '../model/pattern';
import type { SetAsideReason } from '../model/report';
import type { Place } from '../calls/place';
import { givesVerdict } from '../calls/programs';
import type { Call } from '../calls/call';
import { closeDiagnostics, learnFromFindings } from '../kinds/code/diagnostics';
import { followFiles } from '../kinds/code/follow-files';
import { ruleFindings } from '../kinds/code/rule-findings';
import { blameCommand } from '../kinds/command/blame';
import type { Blame } from '../kinds/command/blame-named';
import { blameTool } from '../kinds/command/blame-tool';
import { underlyingCause } from '../kinds/command/outage';
import { learnFromSuccess, triggersToWatch, watchFailure } from '../kinds/command/recovery';
import type { Recorder } from './recorder';
import { noteCall } from './plan-state';
import { offerRefusal } from '../kinds/note/refusals';

/** An action as it was read, before any lock is taken. */
export interface Reading {
  outcome: Outcome;
  calls: Call[];
  place: Place;
  output: string;
  /** Empty unless it failed. */
  causes: Cause[];
  echoes_guidance: boolean;
}

/** Resolves to the patterns of which the action was a failure. */
export async function learn(recorder: Recorder, reading: Reading): Promise<ErrorPattern[]> {
  const { outcome, calls, output, causes } = reading;
  const { state, project } = recorder.context;
  const setAside = (reason: SetAsideReason) => recorder.repository.addSetAside(project, reason);

  if (outcome === 'ok' || outcome === 'unknown') {
    // With no exit code, only an edit can be taken at its word.
    await learnFromCalls(
      recorder,
      calls.filter(({ role }) => outcome === 'ok' || role === 'edit'),
      output,
    );
    if (outcome === 'ok') await closeDiagnostics(recorder, calls, []);
    return [];
  }
  if (reading.echoes_guidance) await setAside('own_guidance');
  else if (outcome === 'refused' && !(await offerRefusal(recorder, calls, output)))
    await setAside('cancelled');
  const [cause] = causes;
  if (!cause || reading.echoes_guidance) return [];

  const blame = findBlame(recorder, cause, reading);
  await learnFromCalls(recorder, callsThatRan(calls, blame), output);
  const findings = ruleFindings(causes);
  if (findings.length > 0) await closeDiagnostics(recorder, calls, findings);
  const patterns = await learnFromFindings(recorder, findings, reading);
  if (typeof blame !== 'string') {
    const pattern = await recorder.failed(blame);
    const sequel = calls[calls.indexOf(blame.call) + 1]?.key;
    watchFailure(state, pattern.id, blame, { suggestion: cause.suggestion, sequel });
    patterns.unshift(pattern);
  } else if (patterns.length === 0) await setAside(blame);
  return patterns;
}

function findBlame(
  { context }: Recorder,
  cause: Cause,
  { calls, output }: Reading,
): Blame | SetAsideReason {
  const [first] = calls;
  if (first?.via === 'tool') return blameTool(cause, first, output, context.state);
  // A line may write the very script that it then runs.
  const state = { ...context.state };
  for (const call of calls) if (call.role === 'edit') noteCall(state, call);
  const blame = blameCommand(underlyingCause(cause, calls, output), calls, output, state);
  const only_edits =
    first?.role === 'edit' && calls.every(({ role }) => role !== 'work' && role !== 'inspect');
  return blame === 'unclear' && only_edits ? 'edit_not_applied' : blame;
}

/** The calls of a failed line that did their job all the same. A red test run has run the tests. */
function callsThatRan(calls: Call[], blame: Blame | SetAsideReason): Call[] {
  if (typeof blame !== 'string')
    return calls
      .slice(0, calls.indexOf(blame.call))
      .filter(({ role }) => role === 'edit' || role === 'setup');
  if (blame === 'edit_not_applied') return [];
  const judged = blame === 'red_test' || blame === 'compile_error';
  const judge = judged ? calls.find(givesVerdict) : undefined;
  return calls.filter((call) => call.role === 'edit' || call === judge);
}

async function learnFromCalls(recorder: Recorder, calls: Call[], output: string): Promise<void> {
  const { state } = recorder.context;
  const patterns = await recorder.triggeredBy(triggersToWatch(calls));
  for (const call of calls) {
    followFiles(state, call, output);
    if (!call.guarded) await learnFromSuccess(recorder, call, patterns, output);
    noteCall(state, call);
  }
}
