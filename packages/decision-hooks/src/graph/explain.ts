import type { Decision, JsonValue } from '@hardwon/core-types';
import type { DecisionRepository } from '../repository/decision-repository';
import { readSnapshot, type RecordedContext } from '../snapshot/context-snapshot';
import { readValue } from '../snapshot/read-value';
import { findReachable, stands } from './dependants';

export interface Explanation extends RecordedContext {
  decision: Decision;
  /** Null when the step gave none. */
  result: JsonValue;
  /** Null for a root, and for a parent that was never recorded. */
  parent: Decision | null;
  /** Those of `influenced_by` that are recorded. */
  influences: Decision[];
  /** The standing decisions that a revert would supersede along with this one. */
  dependants: Decision[];
  /** The corrections made to it, and the one that superseded it. */
  corrections: Decision[];
}

export async function explain(
  repository: DecisionRepository,
  decision: Decision,
): Promise<Explanation> {
  const { decision_id, plan_id, parent_decision_id, result_ref, superseded_by } = decision;
  const recorded = async (ids: (string | null)[]) => {
    const found = await Promise.all(
      ids.filter((id) => id !== null).map((id) => repository.get(id)),
    );
    return found.filter((other) => other !== undefined);
  };
  const own = (await repository.listCorrections(plan_id))
    .filter(({ correction }) => correction?.decision_id === decision_id)
    .map((correction) => correction.decision_id);

  return {
    decision,
    ...(await readSnapshot(repository, decision)),
    result: result_ref === null ? null : await readValue(repository, result_ref),
    parent: (await recorded([parent_decision_id]))[0] ?? null,
    influences: await recorded(decision.influenced_by),
    dependants: (await findReachable(repository, decision)).filter(
      (other) => stands(other) && other.decision_id !== decision_id,
    ),
    corrections: await recorded([...new Set([...own, superseded_by])]),
  };
}
