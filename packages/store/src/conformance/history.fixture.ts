import { Writable } from 'node:stream';
import { DecisionService } from '@hardwon/decision-hooks';
import { ErrorPatternService } from '@hardwon/error-patterns';
import { anAction, aPlan, day } from '../plans/records.fixture';
import type { Store } from '../store';

export const services = (store: Store) => ({
  decisions: new DecisionService({ repository: store.decisions }),
  patterns: new ErrorPatternService({ repository: store.patterns }),
});

export const aDraft = (fields = {}) => ({
  plan_id: 'plan',
  phase: 'execute' as const,
  decision_type: 'tool_invocation' as const,
  question: 'What next?',
  chosen_option: 'build',
  ...fields,
});

/** Long enough to be a snapshot part of its own. */
export const message = (text: string) => ({ role: 'tool', content: `${text} ${'.'.repeat(300)}` });

/** A plan with a growing conversation, and a command that fails and one that works in its place. */
export async function recordPlan(
  store: Store,
  plan_id: string,
  { at = day(10), says = 'hello', project = 'shop' } = {},
) {
  const { decisions, patterns } = services(store);
  await store.plans.savePlan(
    aPlan({ plan_id, project, title: says, started_at: at, last_active_at: at }),
  );

  const messages = [message('You are a careful engineer.')];
  const recorded = [];
  for (const [command, exit_code, output] of [
    ['yarn build', 127, `${says}\nsh: yarn: command not found`],
    ['pnpm build', 0, 'built'],
  ] as const) {
    messages.push(message(`${plan_id} ${says} ${command}`));
    const decision = await decisions.record(
      aDraft({
        plan_id,
        created_at: at,
        chosen_option: command,
        context_data: { messages },
        actor_state: { says },
        parent_decision_id: recorded.at(-1)?.decision_id,
      }),
    );
    recorded.push(decision);
    const action = {
      action_id: `${plan_id} ${command}`,
      project,
      plan_id,
      at,
      command,
      exit_code,
      output,
    };
    const { outcome } = await patterns.observe(action);
    await store.plans.addAction(
      anAction({ ...action, outcome, decision_id: decision.decision_id }),
    );
  }
  return recorded;
}

export async function exportText(store: Store) {
  let text = '';
  const write = (chunk, _, done) => {
    text += chunk;
    done();
  };
  await store.export(new Writable({ write }));
  return text;
}
