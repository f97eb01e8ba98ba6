/** What users typed in a plan. The first prompt is its root, and each later one a `user_intervention`. */
import { cutMiddle, sha256, type Decision } from '@hardwon/core-types';
import { typedByPerson } from '@hardwon/error-patterns';
import { startPlan, toTitle, type PlanStart } from './plans';
import type { Services } from './services';

export interface Prompt {
  plan_id: string;
  decision_id: string;
  text: string;
  at: string;
}

/** The conversation holds a pasted log whole. Its two ends are enough to find it by. */
const LONGEST_PROMPT = 2000;

/** Records a prompt of an agent that is watched from outside, whether or not it is the plan's first. */
export async function addPrompt(services: Services, start: PlanStart & { task: string }) {
  const { plan_id, last_active_at: at } = await startPlan(services, start);
  const text = await services.redact(start.task);
  await services.transaction(() => recordPrompt(services, { plan_id, text, at }));
}

/** Takes redacted text. A hook and an import give it the same id, so it is stored once. */
export async function recordPrompt(
  { decisions, plans, project }: Services,
  { plan_id, text: given, at }: Omit<Prompt, 'decision_id'>,
  parent_decision_id?: string,
): Promise<Decision | undefined> {
  const text = typedByPerson(given);
  if (text === '') return undefined;
  const decision_id = sha256(JSON.stringify([project, plan_id, text]))
    .slice(0, 26)
    .toUpperCase();
  const plan = await plans.getPlan(plan_id);
  if (!plan || plan.title === toTitle(given) || (await decisions.get(decision_id)))
    return undefined;
  return decisions.record({
    decision_id,
    plan_id,
    parent_decision_id: parent_decision_id ?? (await decisions.latest(plan_id))?.decision_id,
    phase: 'execute',
    decision_type: 'user_intervention',
    origin: 'observed',
    question: 'What did the user say?',
    chosen_option: cutMiddle(text, LONGEST_PROMPT),
    created_at: at,
  });
}

export function isPrompt({ decision_type, correction }: Decision): boolean {
  return (
    decision_type === 'prompt_definition' || (decision_type === 'user_intervention' && !correction)
  );
}

/** Every prompt of the project, plan by plan, the most recently active first. */
export async function listPrompts({ decisions, plans, project }: Services): Promise<Prompt[]> {
  const prompts: Prompt[] = [];
  for (const { plan_id } of await plans.listPlans({ project }))
    for (const { decision_id, chosen_option: text, created_at: at } of (
      await decisions.list(plan_id)
    ).filter(isPrompt))
      prompts.push({ plan_id, decision_id, text, at });
  return prompts;
}
