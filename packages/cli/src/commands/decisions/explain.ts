import type { Action } from '@hardwon/core-types';
import type { Explanation } from '@hardwon/decision-hooks';
import { command, type CommandFactory } from '../../command';
import { count, oneLine } from '../../output/layout';
import { listDecisions, section, showId } from './describe-decision';
import { excerpt } from './excerpt';

export const explain: CommandFactory = (session) =>
  command(
    'explain',
    'Show a decision, what the agent saw, and what depends on it',
    'hardwon explain 01JQ4ZK8',
  )
    .argument('<decision>', 'its id, or a unique prefix')
    .option('--full', 'print long values whole')
    .action(async (given, { full }) => {
      const { decisions, plans } = await session.loop('read');
      const explanation = await decisions.explain(await decisions.resolve(given));
      const { decision_id, plan_id } = explanation.decision;
      const [action = null] = await plans.listActions(plan_id, { decision_id });
      session.respond({
        data: { ...explanation, action },
        text: describe(explanation, action, full),
      });
    });

function describe(explanation: Explanation, action: Action | null, full = false): string {
  const { decision, parent, influences, dependants, corrections } = explanation;
  const { context_snapshot, guidance, confidence_score, superseded_by, correction } = decision;
  const show = (value: Parameters<typeof excerpt>[0]) => excerpt(value, full);
  const bullets = (texts: string[] = []) => texts.map((text) => `- ${show(text).join('\n  ')}`);
  const unrecorded = (id: string) => `${showId(id)}  (never recorded)`;
  const recorded = new Set(influences.map(({ decision_id }) => decision_id));
  const exit = action?.exit_code == null ? '' : `, exit ${action.exit_code}`;
  const details = [
    ...(decision.duration_ms === undefined ? [] : [`${decision.duration_ms} ms`]),
    ...(decision.trace_id === undefined ? [] : [`trace ${showId(decision.trace_id)}`]),
  ];

  return [
    `Decision ${showId(decision.decision_id)}, #${decision.sequence_number} of plan ${showId(decision.plan_id)}`,
    [decision.decision_type, decision.phase, decision.origin, decision.created_at, ...details].join(
      ' · ',
    ),
    ...(superseded_by === null ? [] : [`Superseded by the correction ${showId(superseded_by)}`]),
    ...(correction === null
      ? []
      : [`A correction (${correction.mode}) of ${showId(correction.decision_id)}`]),
    ...section('Question', show(decision.question)),
    ...section(
      confidence_score === null ? 'Chosen' : `Chosen, with confidence ${confidence_score}`,
      show(decision.chosen_option),
    ),
    ...section('Alternatives', bullets(decision.alternatives_considered)),
    ...section('Rationale', show(decision.rationale)),
    ...section(
      `Outcome: ${action?.outcome}${exit}`,
      action ? show(action.output.trimEnd() || '(no output)') : [],
    ),
    ...section(
      decision.result_redacted ? "Result (redacted, so it can't be replayed)" : 'Result',
      show(explanation.result),
    ),
    ...section('Guidance shown', bullets(guidance?.shown)),
    ...section('Guidance dropped by the budget', bullets(guidance?.dropped)),
    ...section(
      'Context',
      explanation.context_data === null ? ['None was recorded.'] : show(explanation.context_data),
    ),
    ...section('Metadata', show(decision.metadata ?? null)),
    ...section('Actor state', show(explanation.actor_state)),
    ...section(
      'Resources',
      context_snapshot.relevant_resources.map(({ resource_id }) => oneLine(resource_id, Infinity)),
    ),
    ...section(
      'Parent',
      parent ? listDecisions([parent]) : [decision.parent_decision_id ?? []].flat().map(unrecorded),
    ),
    ...section('Influenced by', [
      ...listDecisions(influences),
      ...decision.influenced_by.filter((id) => !recorded.has(id)).map(unrecorded),
    ]),
    ...section('Child plans', decision.child_plan_ids.map(showId)),
    ...section('Corrections', listDecisions(corrections)),
    ...(dependants.length === 0
      ? ['', 'No standing decision depends on it.']
      : section(
          `What depends on it: ${count(dependants.length, 'decision')}`,
          listDecisions(dependants),
        )),
  ].join('\n');
}
