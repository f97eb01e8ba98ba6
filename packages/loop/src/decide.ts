import type { AgentEvent, Verdict } from '@hardwon/core-types';
import { formatGuidance, type Guidance } from '@hardwon/error-patterns';
import type { Loop } from './create-loop';
import { EVENT_CHARACTERS, RUN_SOURCE } from './events';
import { toGuidance } from './guidance';

/** About 400 tokens. Characters, because a hook can't afford to load the tokenizer. */
const max_characters = 1600;

const STOPPED_ONCE =
  'hardwon stopped this command once, because it keeps failing in this project. ' +
  'The same command will go through if it is sent again.';

const format = (guidance: Guidance) => formatGuidance(guidance, { max_characters });
const allow = (guidance: Guidance): Verdict => ({ decision: 'allow', text: format(guidance) });

/** Stores a task, or a call that has run. After a failure, it gives what is known of that. */
export async function record(loop: Loop, event: AgentEvent): Promise<Guidance | undefined> {
  // Marked as an import's plan is, so that `learn` continues it.
  const plan = { source: event.source, imported: event.source !== RUN_SOURCE };
  // A sub-agent's task is not the plan's.
  if (event.type === 'task' && event.task && event.context === undefined)
    await loop.addPrompt({ ...plan, plan_id: event.plan_id, task: event.task, at: event.at });
  if (event.type !== 'after') return undefined;
  const options = { plan, recall: true, read_characters: EVENT_CHARACTERS };
  return (await loop.observe(event.action, options)).guidance;
}

export async function decide(loop: Loop, event: AgentEvent, deny: boolean): Promise<Verdict> {
  const known = await record(loop, event);
  const { plan_id } = event.type === 'task' ? event : event.action;
  const listener = { plan_id, context: event.context };
  const tell = async (guidance: Guidance, moment: 'task' | 'action') =>
    allow(await loop.show(guidance, { ...listener, moment, max_characters }));
  if (event.fresh) await loop.patterns.forgetShown({ ...listener, project: loop.project });
  if (event.type === 'task') return tell(await loop.advise(event.task), 'task');

  const { action } = event;
  if (known) {
    // What worked before is worth saying at a failure, even to a plan that was told at its start.
    await loop.show(known, { ...listener, moment: 'failure' });
    return allow(known);
  }

  const ruling = await loop.enforce(action);
  if (ruling) return ruling;
  const guidance = await loop.check(action);
  const reason =
    deny && action.command ? format(await loop.block(guidance, plan_id, event.context)) : '';
  if (reason) return { decision: 'deny', text: `${STOPPED_ONCE}\n${reason}` };
  // Where no event marks a conversation's start, its brief comes with its first call.
  const brief = event.fresh ? (await loop.advise()).matches : [];
  return tell(toGuidance([...guidance.matches, ...brief], guidance.omitted), 'action');
}
