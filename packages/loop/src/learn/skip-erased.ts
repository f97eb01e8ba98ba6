import type { TranscriptAction, TranscriptEvent, TranscriptPlan } from '@hardwon/core-types';
import type { Erased } from '../services';
import type { Tally } from './tally';

/** Leaves out the calls that were forgotten or pruned, and all that was said before them. */
export async function* skipErased(
  events: AsyncIterable<TranscriptEvent>,
  erased: Erased,
  tally: Tally,
): AsyncGenerator<TranscriptEvent> {
  const plans = new Map<string, TranscriptPlan>();
  /** The conversations whose previous call was left out. */
  const cut = new Set<string>();
  /** A prompt shares the fate of the call that follows it or, if none does, of the one before. */
  let prompts: TranscriptEvent[] = [];
  let after_erased = false;

  for await (const event of events) {
    if (event.type === 'problem') yield event;
    else if (event.type === 'file') yield* [...prompts.splice(0), event];
    else if (event.type === 'prompt') {
      if (!(await erased.has(event))) prompts.push(event);
    } else if (event.type === 'plan') {
      const plan = { ...event, ...((await erased.has(event)) && { task: null, empty: false }) };
      plans.set(plan.plan_id, plan);
      yield* [...(after_erased ? [] : prompts), plan];
      [prompts, after_erased] = [[], false];
    } else {
      const { plan_id } = event.action;
      const thread = JSON.stringify([event.file, plan_id, event.thread]);
      after_erased = await erased.has(event.action);
      if (after_erased) {
        // A resumed session has an id of its own, and begins with the task and calls of the old one.
        Object.assign(plans.get(plan_id) ?? {}, { task: null });
        prompts = [];
        cut.add(thread);
        tally.erased_actions++;
      } else yield* [...prompts.splice(0), cut.delete(thread) ? fromItsPrompt(event) : event];
    }
  }
  if (!after_erased) yield* prompts;
}

function fromItsPrompt(event: TranscriptAction): TranscriptAction {
  const prompt = event.messages.findIndex(({ role }) => role === 'user');
  return { ...event, messages: prompt < 0 ? [] : event.messages.slice(prompt) };
}
