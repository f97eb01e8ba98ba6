import { HardwonError, type Decision, type DecisionDraft } from '@hardwon/core-types';
import type { Result } from '../plan/conversation';
import type { PlanHistory } from '../plan/history';
import type { PlanStore } from '../plan/plan-store';
import { readResult } from './stored';

/** A replay can't pass through, so it waits longer than a request otherwise does. */
export const REPLAY_DEADLINE_MS = 5000;

/** Its arguments were fixed by a model call that stands, so running it would repeat the mistake. */
const REVERTED = 'This call was not run again: the user reverted it. Their correction follows.';

export interface Recorded {
  decision_id: string;
  result: Result;
}

export function cannotRead({ plan_id }: PlanStore, cause?: unknown): HardwonError {
  const why = cause instanceof Error ? ` (${cause.message})` : '';
  return new HardwonError(
    'not_replayable',
    `The record of plan ${plan_id} can't be read${why}, and going live might run a tool twice. Run it again once the store answers, or with replay: false to run every step.`,
    { cause },
  );
}

/** What the record holds for a step. Rejects if it can't be read, or can't stand in for the step. */
export async function recall(store: PlanStore, step: DecisionDraft) {
  const { background, decisions } = store.loop;
  try {
    return await background.read(() => decisions.recall(step), REPLAY_DEADLINE_MS);
  } catch (fault) {
    throw fault instanceof HardwonError && fault.code === 'not_replayable'
      ? fault
      : cannotRead(store, fault);
  }
}

const stopKey = ({ decision_id }: Decision) => `stop:${decision_id}`;

/**
 * How these tool calls ended, by key. One that is absent must run. All are checked before any
 * runs, so that a stop leaves nothing half done.
 */
export async function recallToolCalls(
  store: PlanStore,
  history: PlanHistory,
  calls: Decision[],
  context_data: unknown,
): Promise<Map<string, Recorded>> {
  const unusable = calls.filter((call) => call.result_redacted && call.superseded_by === null);
  if (unusable.length > 0) throw stopAt(store, history, unusable);

  const recorded = new Map<string, Recorded>();
  for (const call of calls) {
    const { decision_id, plan_id, key, phase, decision_type, question, chosen_option } = call;
    if (key === null) continue;
    if (call.superseded_by !== null) {
      // A revert that answers a stop asks for the call to be made again. Any other rejects it.
      if (!history.find(stopKey(call)))
        recorded.set(key, { decision_id, result: { error: new Error(REVERTED) } });
    } else if (call.result_ref !== null) {
      const step = { plan_id, key, phase, decision_type, question, chosen_option, context_data };
      const found = await recall(store, step);
      if (found.status !== 'recorded') throw cannotRead(store);
      recorded.set(key, { decision_id, result: readResult(found.result, decision_id) });
    }
  }
  return recorded;
}

/** The stop is recorded under each call, so that a later run knows what a revert of it means. */
function stopAt(store: PlanStore, history: PlanHistory, calls: Decision[]): HardwonError {
  for (const call of calls.filter((one) => !history.find(stopKey(one)))) {
    const stop = {
      plan_id: call.plan_id,
      parent_decision_id: call.decision_id,
      key: stopKey(call),
      phase: 'execute',
      decision_type: 'validation_response',
      origin: 'observed',
      question: 'Can the record stand in for this call?',
      chosen_option: 'No, so a replay stopped here',
    } as const;
    store.write({ characters: 0, ends_run: true, store: () => store.loop.decisions.record(stop) });
  }
  const ids = calls.map(({ decision_id }) => decision_id).join(' and ');
  return new HardwonError(
    'not_replayable',
    `Replay stops at decision ${ids}: a secret was redacted from its result, or that held a value which can't be stored, such as an instance of a class. Revert ${calls.length > 1 ? 'each' : 'that decision'} to run the tool again.`,
  );
}
