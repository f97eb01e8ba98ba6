import type { Action, Decision, JsonValue } from '@hardwon/core-types';
import type { TreeNode } from '@hardwon/decision-hooks';
import type { ViewerSource } from '../source';
import type { DecisionRef, DecisionRow, Statement } from '../views';
import { layOut } from './layout';
import { spellInput } from './snapshot';

const DETACHMENTS = {
  parent_not_recorded: 'Its parent was never recorded.',
  parent_in_other_plan: 'Its parent is in another plan.',
  parent_cycle: 'Its parent descends from it.',
};

export interface Step {
  node: TreeNode;
  row: DecisionRow;
  action: Action | undefined;
}

/** A plan's decisions in the order in which they are drawn. */
export async function readSteps(source: ViewerSource, plan_id: string): Promise<Step[]> {
  const tree = await source.decisions.tree(plan_id);
  const listed = await source.actions.listActions(plan_id);
  const actions = new Map(listed.map((action) => [action.decision_id, action]));
  return layOut(tree).map(([node, place]) => {
    const action = actions.get(node.decision_id);
    const row: DecisionRow = {
      ...toRef(node),
      ...place,
      summary: choiceOf(node, action, listTexts),
      parent_decision_id: node.parent_decision_id,
      influenced_by: node.influenced_by,
      child_plan_ids: node.child_plan_ids,
      superseded_by: node.superseded_by,
      phase: node.phase,
      decision_type: node.decision_type,
      confidence_score: node.confidence_score,
      outcome: action?.outcome ?? null,
      is_correction: node.correction !== null,
    };
    return { node, row, action };
  });
}

export function toRef({
  decision_id,
  plan_id,
  sequence_number,
  chosen_option,
}: Decision): DecisionRef {
  return { decision_id, plan_id, sequence_number, summary: chosen_option };
}

export function toStatement({ node, action }: Step): Statement {
  const { decision_id, origin, question, alternatives_considered, rationale } = node;
  return {
    decision_id,
    origin,
    question,
    chosen_option: choiceOf(node, action, spellInput),
    alternatives_considered,
    rationale,
    guidance: node.guidance,
    correction: node.correction,
    created_at: node.created_at,
    resources: node.context_snapshot.relevant_resources.map(({ resource_id }) => resource_id),
    detached: node.detached && DETACHMENTS[node.detached],
  };
}

/** An observed decision names only the start of its call, and in JSON. The action has all of it. */
function choiceOf(
  { origin, chosen_option }: Decision,
  action: Action | undefined,
  spell: (input: JsonValue) => string,
): string {
  if (origin === 'declared' || !action) return chosen_option;
  const { command, tool, input } = action;
  return command ?? (input === null ? chosen_option : `${tool}\n${spell(input)}`);
}

/** On one line, a call is known by its paths and words; the names of its arguments only take room. */
function listTexts(input: JsonValue): string {
  if (typeof input !== 'object' || input === null) return typeof input === 'string' ? input : '';
  return Object.values(input).map(listTexts).join(' ');
}
