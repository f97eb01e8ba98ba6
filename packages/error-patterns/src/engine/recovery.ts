import type { Call } from '../calls/call';
import { onPath, triggersOf } from '../calls/triggers';
import { kindOf } from '../kinds';
import type { ErrorPattern } from '../model/pattern';
import type { Blame, Reading } from './kind';
import type { OpenFailure, PlanState } from './plan-state';
import { isTriggered } from './is-triggered';
import { isAtRisk, mayHoldInSubfolder } from './precautions';
import type { Recorder } from './recorder';
import { isElsewhere } from './track-record';

const MOST_OPEN = 8;

/** Starts to watch for what gets the plan past a failure. */
export function watchFailure(
  state: PlanState,
  { id, kind }: ErrorPattern,
  { call, fault, cause }: Blame,
  { calls, causes }: Reading,
): void {
  if (!fault) return;
  const known = state.failures.find((open) => open.pattern_id === id);
  const operands = call.operands.map((operand) => operand.slice(0, 200));
  const failure: OpenFailure = {
    pattern_id: id,
    kind,
    counted: known ? known.counted + 1 : state.calls,
    call: { ...call, edits: [], operands },
    fault,
    subject: cause.subject,
    named: cause.named,
    suggestion: causes[0]?.suggestion,
    sequel: calls[calls.indexOf(call) + 1]?.key,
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
  { output, outcome }: Reading,
): Promise<void> {
  const { state } = recorder.context;
  // A check that found fault with the code, or a call with no exit code, shows only that it could start.
  const only_started =
    outcome === 'unknown' ? call.role !== 'edit' : outcome === 'failed' && call.role === 'work';
  const triggered = patterns.filter(
    (one) =>
      isTriggered(one, call) &&
      !isElsewhere(one, state.machine) &&
      (!kindOf(one).lapses || call.edits.length > 0) &&
      (!only_started || one.cause?.setup),
  );
  for (const pattern of patterns) {
    if (mayHoldInSubfolder(pattern, call)) await recorder.workedIn(pattern.id, call.folder);
  }
  const explained = new Set<string>();
  for (const failure of only_started && outcome === 'unknown' ? [] : state.failures) {
    const { presumed, pattern_id } = failure;
    const retried = presumed
      ? call.text === failure.call.text && call.folder === failure.call.folder
      : triggered.some(({ id }) => id === pattern_id);
    const fixes = kindOf(failure).fix?.(failure, { call, output, retried, state });
    if (fixes === 'withdrawn' && presumed?.uncertain !== false)
      await recorder.worked(pattern_id, call.text);
    if (!Array.isArray(fixes)) continue;
    const [fix] = fixes;
    if (presumed && !retried && (!presumed.uncertain || fix?.uncertain)) continue;
    const counted = await recorder.recovered(failure, fixes, presumed);
    if (fix) explained.add(pattern_id);
    // A call that lacks some of the failed one's words may have been only a step towards it.
    const is_other = !retried || fix?.marks[0]?.startsWith('!') === true;
    if (
      counted &&
      is_other &&
      fix?.kind === 'instead' &&
      (fix.uncertain || failure.fault === 'other')
    )
      Object.assign(failure, { presumed: fix, counted: state.calls });
    else state.failures = state.failures.filter((open) => open !== failure);
  }
  for (const pattern of triggered) {
    if (!explained.has(pattern.id) && isAtRisk(pattern, call, state))
      await recorder.worked(pattern.id, call.text);
  }
}

/** The triggers by which to look up the patterns that calls which worked may bear on. */
export function triggersToWatch(calls: Call[]): string[] {
  const written = calls.flatMap(({ edits }) => edits.filter(({ before }) => before === undefined));
  return [...calls.flatMap(triggersOf), ...written.map(({ path }) => onPath(path))];
}
