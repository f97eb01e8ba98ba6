import type { Decision } from '@hardwon/core-types';
import type { DecisionRepository } from '../repository/decision-repository';
import { readSnapshot } from '../snapshot/context-snapshot';
import { NULL_REF } from '../snapshot/root';
import { diffJson, type Change } from './diff-json';

export interface ContextDiff {
  /** Null when there was no step before, and `to` is compared with nothing. */
  from: string | null;
  to: string;
  /** Those of `context_data`, then those of `actor_state`. */
  changes: Change[];
}

export async function diffContexts(
  repository: DecisionRepository,
  from: Decision | undefined,
  to: Decision,
): Promise<ContextDiff> {
  const before = from
    ? await readSnapshot(repository, from)
    : { context_data: null, actor_state: null };
  const after = await readSnapshot(repository, to);
  const changes = (['context_data', 'actor_state'] as const).flatMap((path): Change[] => {
    if (before[path] === after[path]) return [];
    if (before[path] === null) return [{ kind: 'added', path, after: after[path] }];
    if (after[path] === null) return [{ kind: 'removed', path, before: before[path] }];
    return diffJson(path, before[path], after[path]);
  });
  return { from: from?.decision_id ?? null, to: to.decision_id, changes };
}

/** Its parent, if that has a context; otherwise the nearest earlier decision of its plan with one. */
export async function findStepBefore(
  repository: DecisionRepository,
  decision: Decision,
): Promise<Decision | undefined> {
  const hasContext = ({ context_snapshot }: Decision) =>
    context_snapshot.hot_context_ref !== NULL_REF;
  const parent =
    decision.parent_decision_id === null
      ? undefined
      : await repository.get(decision.parent_decision_id);
  if (parent && hasContext(parent)) return parent;
  return (await repository.list(decision.plan_id)).findLast(
    (other) => other.sequence_number < decision.sequence_number && hasContext(other),
  );
}
