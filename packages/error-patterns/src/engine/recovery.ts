import type { Call } from '../calls/call';
import { onPath, triggersOf } from '../calls/triggers';
import { kindOf } from '../kinds';
import type { ErrorPattern } from '../model/pattern';
import type { Blame, Reading } from './kind';
import type { OpenFailure, PlanState } from './plan-state';
import { isAtRisk, isTriggered, mayHoldInSubfolder } from './precautions';
import type { Recorder } from './recorder';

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
    call: { ...call, edits: [], words: [], operands },
    fault,
    subject: cause.subject,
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
  output: string,
): Promise<void> {
  const { state } = recorder.context;
  const triggered = patterns.filter((one) => !kindOf(one).lapses && isTriggered(one, call));
  for (const pattern of patterns) {
    if (mayHoldInSubfolder(pattern, call)) await recorder.workedIn(pattern.id, call.folder);
  }
  const explained = new Set<string>();
  for (const failure of state.failures) {
    const retried = triggered.some(({ id }) => id === failure.pattern_id);
    const fixes = kindOf(failure).fix?.(failure, { call, output, retried, state });
    if (fixes === 'withdrawn') await recorder.worked(failure.pattern_id, call.text);
    if (!Array.isArray(fixes)) continue;
    state.failures = state.failures.filter((open) => open !== failure);
    await recorder.recovered(failure, fixes);
    if (fixes.length > 0) explained.add(failure.pattern_id);
  }
  for (const pattern of triggered) {
    if (!explained.has(pattern.id) && isAtRisk(pattern, call, state))
      await recorder.worked(pattern.id, call.text);
  }
}

/** The triggers by which to look up the patterns that calls which worked may bear on. */
export function triggersToWatch(calls: Call[]): string[] {
  const written = calls.flatMap(({ edits }) => edits.filter(({ before }) => before === undefined));
  const triggers = [...calls.flatMap(triggersOf), ...written.map(({ path }) => onPath(path))];
  return triggers.filter((trigger) => !trigger.startsWith('file:'));
}
