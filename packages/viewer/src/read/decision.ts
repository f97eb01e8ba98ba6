import { NotFoundError, type JsonValue } from '@hardwon/core-types';
import { listDependants } from '../dependants';
import type { ViewerSource } from '../source';
import type { DecisionView, Trace } from '../views';
import { readSteps, toRef, toStatement, type Step } from './plan';
import { isBlank, toDifference, toSnapshot, toText } from './snapshot';

export type Comparison = Pick<Trace, 'from_id' | 'differences'>;

export const NO_COMPARISON: Comparison = { from_id: null, differences: [] };

export async function readDecision(source: ViewerSource, id: string): Promise<DecisionView> {
  const explanation = await source.decisions.explain(id);
  const steps = await readSteps(source, explanation.decision.plan_id);
  const step = steps.find(({ node }) => node.decision_id === id);
  if (!step) throw new NotFoundError('decision', id);
  const snapshot = toSnapshot(explanation);
  return {
    statement: toStatement(step),
    trace: {
      ...snapshot,
      ...(isBlank(snapshot) ? NO_COMPARISON : await compare(source, { to: id })),
      ...toProduct(step, explanation.result),
    },
    dependants: listDependants(explanation.dependants, toRef),
  };
}

/** With no step before, all that was seen is new, and the snapshot says so already. */
export async function compare(
  { decisions }: ViewerSource,
  pair: { from?: string; to: string },
): Promise<Comparison> {
  const { from, changes } = await decisions.diffContexts(pair);
  return from === null ? NO_COMPARISON : { from_id: from, differences: changes.map(toDifference) };
}

export function toProduct({ action }: Step, result: JsonValue): Pick<Trace, 'result' | 'action'> {
  return {
    result: result === null ? null : toText(result),
    action: action ? { exit_code: action.exit_code, output: action.output } : null,
  };
}
