import type { ErrorPattern } from '../../model/pattern';
import { givesVerdict } from '../../calls/programs';
import type { Call } from '../../calls/call';
import { onPath, triggersOf } from '../../calls/triggers';
import type { Recorder } from '../../engine/recorder';
import { mentions } from '../../match/mentions';
import { runKey, type PlanState, type OpenFailure } from '../../engine/plan-state';
import { isPrecautioned, isTriggered, mayHoldInSubfolder } from './precautions';
import type { Blame } from './blame-named';
import { explainRetry, findAlternative } from './fixes';
import { isOutage } from './outage';
import { ranNothing } from './ran-nothing';

const MOST_OPEN = 8;

/** Starts to watch for what gets the plan past a failure. */
export function watchFailure(
  state: PlanState,
  pattern_id: string,
  blame: Blame,
  clues: Pick<OpenFailure, 'suggestion' | 'sequel'>,
): void {
  const { call, fault, cause } = blame;
  const known = state.failures.find((open) => open.pattern_id === pattern_id);
  const failure: OpenFailure = {
    pattern_id,
    counted: known ? known.counted + 1 : state.calls,
    call: {
      ...call,
      edits: [],
      words: [],
      operands: call.operands.map((operand) => operand.slice(0, 200)),
    },
    fault: fault === 'other' && isOutage(cause.line) ? 'outage' : fault,
    subject: cause.subject,
    ...clues,
    attempts: 0,
    edited: false,
  };
  state.failures = [...state.failures.filter((open) => open !== known), failure].slice(-MOST_OPEN);
}

/** Learns from a call that worked: it may fix an open failure, or show that a lesson is out of date. */
export async function learnFromSuccess(
  recorder: Recorder,
  call: Call,
  patterns: ErrorPattern[],
  output: string,
): Promise<void> {
  const { state } = recorder.context;
  const triggered = patterns.filter(
    (pattern) => pattern.kind !== 'code' && isTriggered(pattern, call),
  );
  for (const pattern of patterns) {
    if (mayHoldInSubfolder(pattern, call)) await recorder.workedIn(pattern.id, call.folder);
  }
  const explained = new Set<string>();
  for (const failure of state.failures) {
    if (ranNothing(failure, call, output)) continue;
    const retried = triggered.some(({ id }) => id === failure.pattern_id);
    const fix = retried ? explainRetry(failure, call) : findAlternative(failure, call, state);
    if (!fix && !retried) {
      await noteMeanwhile(recorder, failure, call);
      continue;
    }
    state.failures = state.failures.filter((open) => open !== failure);
    await recorder.recovered(failure, fix ? [fix] : []);
    if (fix) explained.add(failure.pattern_id);
  }
  for (const pattern of triggered) {
    if (!explained.has(pattern.id) && !isPrecautioned(pattern, call, state))
      await recorder.worked(pattern.id, call.text);
  }
  for (const { id, triggers } of patterns) {
    if (pathsMadeBy(call).some((trigger) => triggers.includes(trigger)))
      await recorder.supplied(id);
  }
}

const pathsMadeBy = ({ edits }: Call) =>
  edits.filter(({ before }) => before === undefined).map(({ path }) => onPath(path));

/** The triggers by which to look up the patterns that `learnFromSuccess` needs. */
export function triggersToWatch(calls: Call[]): string[] {
  const triggers = [...calls.flatMap(triggersOf), ...calls.flatMap(pathsMadeBy)];
  return triggers.filter((trigger) => !trigger.startsWith('file:'));
}

/** A call between a failure and its recovery may be what prepared the way, or an edit that did. */
async function noteMeanwhile(recorder: Recorder, failure: OpenFailure, call: Call): Promise<void> {
  const { fault, subject, pattern_id } = failure;
  if (call.role === 'edit') {
    failure.edited = true;
    // A missing file has been made, or the code that wanted a missing thing has changed.
    const made = fault === 'path' && call.edits.some(({ path }) => path === subject);
    if (made || fault === 'inner') await recorder.worked(pattern_id, call.text);
  }
  if (call.role !== 'work' && call.role !== 'setup') return;
  // A variable that the failing call already had is no news.
  if (
    call.key === 'export' &&
    failure.call.marks.includes(`env:${call.operands[0]?.split('=')[0]}`)
  )
    return;
  failure.attempts += 1;
  // Time alone ends an outage, whatever ran meanwhile. Only a setting, such as a proxy, may be a fix.
  if (fault === 'outage' && call.key !== 'export') return;

  const judges = call.job !== 'build' && givesVerdict(call);
  const may_prepare =
    !judges &&
    call.script !== '-' &&
    call.key !== failure.call.key &&
    (['path', 'inner', 'other'].includes(fault) ||
      (fault === 'program' && failure.call.script !== undefined));
  const weight =
    call.role === 'setup' ? (mentions(call.text, subject ?? '') ? 3 : 2) : Number(may_prepare);
  if (weight > 0 && weight >= (failure.preparation?.weight ?? 0))
    failure.preparation = { key: runKey(call), text: call.text, weight };
}
