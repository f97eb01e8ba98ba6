import type { Call } from '../../calls/call';
import { onIndentation } from '../../calls/triggers';
import type { Reading } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { watchList } from '../../engine/plan-state';
import type { Recorder } from '../../engine/recorder';
import type { ErrorPattern } from '../../model/pattern';
import { isLine } from '../../toolchains';
import { linesSought, reasonForMiss } from './misses';

/** An edit that missed. Why it did is known only once another edit of its file has worked. */
interface Miss {
  counted: number;
  call: Call;
  path: string;
  lines: string[];
  error: string;
  trigger: string;
  action: { at: string; action_id: string | undefined };
}

const misses = watchList<Miss>('misses', 4);

/** No call sets this off. It finds the lessons that are worth saying after any miss. */
const AFTER_A_MISS = 'miss:edit';

/** Notes an edit that missed, and resolves to the reasons for which others have. */
export async function noteMiss(
  recorder: Recorder,
  { outcome, calls, output }: Reading,
): Promise<ErrorPattern[]> {
  const call = calls.find(({ edits }) => edits.some(({ before }) => before));
  const [error = ''] = output
    .replace(/<\/?tool_use_error>/g, '')
    .trim()
    .split('\n', 1);
  if (outcome !== 'failed' || !call || !isLine('missed_edit', error)) return [];

  const { state, at, action_id } = recorder.context;
  const sought = call.edits.filter(({ before }) => before);
  const edit = sought.find(({ path }) => error.includes(path)) ?? sought[0];
  if (!edit) return [];
  const miss: Miss = {
    counted: state.calls,
    call: { ...call, edits: [] },
    path: edit.path,
    lines: linesSought(call.edits, edit.path),
    error: error.slice(0, 200),
    trigger: onIndentation(edit) ?? AFTER_A_MISS,
    action: { at, action_id },
  };
  misses.replace(state, () => false, miss);
  return (await recorder.triggeredBy([AFTER_A_MISS])).filter(({ status }) => status === 'live');
}

/** Counts the misses that this edit explains, as failures of the actions that they were. */
export async function explainMisses(recorder: Recorder, call: Call): Promise<void> {
  const { state } = recorder.context;
  for (const miss of misses.of(state)) {
    const reason = reasonForMiss(miss.lines, linesSought(call.edits, miss.path));
    if (reason === undefined) continue;
    misses.replace(state, (one) => one === miss);

    const cause = { kind: reason, signature: reason, line: miss.error, category: 'other' } as const;
    const then = recorder.of(miss.action);
    const pattern = await then.failed('edit', {
      call: miss.call,
      trigger: miss.trigger,
      identity: ['miss', reason],
      cause: toPatternCause(cause, miss.call, { subject: reason, named: false }),
    });
    await recorder.save({
      ...pattern,
      triggers: [...new Set([...pattern.triggers, AFTER_A_MISS])],
    });
  }
}
