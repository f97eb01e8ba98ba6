import type { DecisionDraft, TranscriptMessage } from '@hardwon/core-types';
import { isPrompt } from './prompts';
import type { Services } from './services';

/** What a plan's conversation has gained since its last action was chosen, in an import's shape. */
export async function recallConversation(
  { decisions, plans }: Pick<Services, 'decisions' | 'plans'>,
  plan_id: string,
): Promise<DecisionDraft['context_append']> {
  const [last] = await plans.listActions(plan_id, { last: 1 });
  const latest = await decisions.latest(plan_id);
  const said: TranscriptMessage[] =
    latest && isPrompt(latest) ? [{ role: 'user', content: latest.chosen_option }] : [];
  if (last === undefined) return { to: null, messages: said };

  const { action_id: id, tool, command, input, output, decision_id } = last;
  const messages: TranscriptMessage[] = [
    { role: 'assistant', tool_call: { id, name: tool ?? 'shell', input: input ?? { command } } },
    { role: 'tool', tool_call_id: id, content: output },
    ...said,
  ];
  return { to: decision_id, messages };
}
