import type { Decision } from '@hardwon/core-types';
import { stands } from '../graph/dependants';
import { align } from './align';

/** A step that two plans made differently, or that only one of them made. */
export type StepChange =
  | { kind: 'added'; after: Decision }
  | { kind: 'removed'; before: Decision }
  | {
      kind: 'changed';
      before: Decision;
      after: Decision;
      differs_in: ('chosen_option' | 'result' | 'context')[];
    };

export interface PlanDiff {
  from: string;
  to: string;
  /** How many steps are alike in both. */
  unchanged: number;
  changes: StepChange[];
}

const ASPECTS = [
  ['chosen_option', (decision: Decision) => decision.chosen_option],
  ['result', (decision: Decision) => decision.result_ref],
  ['context', (decision: Decision) => decision.context_snapshot.hot_context_hash],
] as const;

/** Compares the decisions that stand. Steps are paired by their type, question and option. */
export function diffSteps(
  from: Decision[],
  to: Decision[],
): Pick<PlanDiff, 'unchanged' | 'changes'> {
  const asked = ({ decision_type, question }: Decision) =>
    JSON.stringify([decision_type, question]);
  const pairs = align(
    from.filter(stands),
    to.filter(stands),
    (step) => asked(step) + step.chosen_option,
  );

  const changes: StepChange[] = [];
  let unchanged = 0;
  for (const [old, now] of pairs) {
    const [before, after] = [old?.item, now?.item];
    if (before && after && asked(before) === asked(after)) {
      const differs_in = ASPECTS.filter(([, of]) => of(before) !== of(after)).map(([name]) => name);
      if (differs_in.length > 0) changes.push({ kind: 'changed', before, after, differs_in });
      else unchanged++;
      continue;
    }
    if (before) changes.push({ kind: 'removed', before });
    if (after) changes.push({ kind: 'added', after });
  }
  return { unchanged, changes };
}
