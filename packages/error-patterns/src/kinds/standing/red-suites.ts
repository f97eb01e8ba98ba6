import type { Call } from '../../calls/call';
import type { Reading } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import type { Recorder } from '../../engine/recorder';
import { SEVERAL_PLANS } from '../../engine/several-plans';
import type { ErrorPattern } from '../../model/pattern';

/** No call sets this off: that a suite is red already is worth knowing, but no reason not to run it. */
const onSuite = ({ key, operands, folder }: Call) =>
  `suite:${[key, ...operands, folder].join(' ').trim()}`.slice(0, 400);

const TEST_FILE = /[._](?:test|spec)\.\w+$|\btest_\w+\.\w+$/;

const runsSuite = ({ job, operands, script = '' }: Call) =>
  job === 'test' &&
  !TEST_FILE.test(script) &&
  !operands.some((operand) => /\w\.\w+$|::/.test(operand));

/**
 * Counts the plans in a row in which a whole suite was red for one cause. A green run, or a red one
 * for other causes, starts the count again: that is ordinary work on the code.
 */
export async function followSuite(
  recorder: Recorder,
  { outcome, calls, causes }: Reading,
): Promise<ErrorPattern[]> {
  const tests = calls.filter(({ job }) => job === 'test');
  const [call] = tests;
  const red = causes.filter(({ category }) => category === 'test');
  if (!call || tests.length > 1 || !runsSuite(call)) return [];
  if (outcome === 'ok' ? call.guarded : causes[0]?.category !== 'test') return [];

  const trigger = onSuite(call);
  // A green run with no operands has run every folder's tests.
  const whole = onSuite({ ...call, operands: [] });
  const found = await recorder.triggeredBy([trigger]);
  const known = outcome === 'ok' ? found : found.filter(({ triggers }) => triggers[0] === trigger);
  const lasting = red.find(({ signature }) =>
    known.some(({ cause }) => cause?.signature === signature),
  );
  for (const pattern of known) {
    if (red.some(({ signature }) => signature === pattern.cause?.signature)) continue;
    if (outcome === 'ok' || pattern.status === 'candidate') await startOver(recorder, pattern);
  }

  const cause = lasting ?? red[0];
  if (!cause) return [];
  const particulars = toPatternCause(cause, call, { named: false });
  const pattern = await recorder.failed('standing', {
    call,
    trigger,
    identity: [trigger, cause.signature],
    cause: particulars,
  });
  await recorder.save({ ...pattern, triggers: [...new Set([trigger, whole])] });
  return pattern.status === 'live' ? [pattern] : [];
}

/** The failure has ended. One that was never reported leaves no trace. */
export async function startOver(recorder: Recorder, { id }: ErrorPattern): Promise<void> {
  const [pattern] = await recorder.repository.get([id]);
  if (!pattern) return;
  const is_unknown = pattern.plans < SEVERAL_PLANS && Object.keys(pattern.curation).length === 0;
  await (is_unknown
    ? recorder.repository.delete(id)
    : recorder.save({ ...pattern, failing_plans: 0 }));
}
