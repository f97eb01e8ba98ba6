import type { AgentEvent, Verdict } from '@hardwon/core-types';
import { formatGuidance, verdictOn, type Guidance } from '@hardwon/error-patterns';
import type { Loop } from './create-loop';

/** About 400 tokens. Characters, because a hook can't afford to load the tokenizer. */
const max_characters = 1600;
/** Redacting and judging can't be interrupted, so they must be sure to fit a hook's deadline. */
const read_characters = 300_000;

const STOPPED_ONCE =
  'hardwon stopped this command once, because it keeps failing in this project. ' +
  'The same command will go through if it is sent again.';

const format = (guidance: Guidance) => formatGuidance(guidance, { max_characters });
const allow = (guidance: Guidance): Verdict => ({ decision: 'allow', text: format(guidance) });

export async function decide(loop: Loop, event: AgentEvent, deny: boolean): Promise<Verdict> {
  // Marked as an import's plan is, so that `learn` continues it.
  const plan = { source: event.source, imported: true };
  if (event.type === 'task') {
    const { plan_id, task } = event;
    if (task) await loop.startPlan({ ...plan, plan_id, task });
    const advice = await loop.advise(task);
    return allow(await loop.show(advice, { plan_id, moment: 'task', max_characters }));
  }

  const { action } = event;
  const { plan_id } = action;
  if (event.type === 'after') {
    const { guidance } = await loop.observe(action, { plan, recall: true, read_characters });
    // What worked before is worth saying at a failure, even to a plan that was told at its start.
    await loop.show(guidance, { plan_id, moment: 'failure' });
    return allow(guidance);
  }

  const guidance = await loop.check(action);
  const ruling = verdictOn(
    guidance.matches.map(({ pattern, enforce, reason }) => ({ rule: pattern, enforce, reason })),
  );
  if (ruling) return loop.block(guidance, plan_id).then(() => ruling);
  const reason = deny && action.command ? format(await loop.block(guidance, plan_id)) : '';
  if (reason) return { decision: 'deny', text: `${STOPPED_ONCE}\n${reason}` };
  return allow(await loop.show(guidance, { plan_id, moment: 'action', max_characters }));
}
