import { HardwonError, nonBlankSchema, validate, type Decision } from '@hardwon/core-types';
import * as z from 'zod';
import { findReachable, stands } from '../graph/dependants';
import { requireDecision } from '../graph/find-decision';
import type { Ledger } from '../recording/ledger';
import type { DecisionRepository } from '../repository/decision-repository';
import { readSnapshot, type RecordedContext } from '../snapshot/context-snapshot';

const requestSchema = z.object({
  decision_id: nonBlankSchema,
  mode: z.enum(['revert', 'append']),
  guidance: nonBlankSchema,
  /** Reports the same impact, and writes nothing. */
  dry_run: z.boolean().default(false),
});

export type CorrectionRequest = z.input<typeof requestSchema>;

export interface Correction {
  decision_id: string;
  plan_id: string;
  mode: 'revert' | 'append';
  dry_run: boolean;
  /** The ids of the decisions that stood until now, the target among them. Empty for `append`. */
  superseded: string[];
  /** The `user_intervention` that holds the guidance. Null in a dry run. */
  intervention: Decision | null;
  /** Where the agent stood at the corrected decision, and what to tell it. */
  resume: RecordedContext & { parent_decision_id: string | null; guidance: string };
}

export async function correct(
  { repository, intake, writer }: Ledger,
  request: CorrectionRequest,
): Promise<Correction> {
  const { decision_id, mode, guidance, dry_run } = validate(requestSchema, request, 'correction');
  const target = await requireDecision(repository, decision_id);
  const { plan_id, phase, key } = target;
  // A revert's intervention takes its target's place in the tree.
  const parent_decision_id = mode === 'revert' ? target.parent_decision_id : decision_id;
  const draft = await intake.redact(
    intake.capture({
      plan_id,
      parent_decision_id,
      phase,
      key,
      decision_type: 'user_intervention',
      question: target.question,
      chosen_option: guidance,
    }),
  );
  const snapshot = await readSnapshot(repository, target);

  let superseded: string[] = [];
  const supersedes =
    mode === 'revert'
      ? async () => (superseded = await findImpact(repository, decision_id))
      : undefined;
  if (dry_run) await supersedes?.();
  const intervention = dry_run
    ? null
    : await writer.write(draft, { correction: { mode, decision_id }, supersedes });

  const resume = { ...snapshot, parent_decision_id, guidance: draft.chosen_option };
  return { decision_id, plan_id, mode, dry_run, superseded, intervention, resume };
}

/** The target is read afresh: another process may have reverted it meanwhile. */
async function findImpact(repository: DecisionRepository, decision_id: string): Promise<string[]> {
  const target = await requireDecision(repository, decision_id);
  if (!stands(target)) {
    throw new HardwonError(
      'already_superseded',
      `Decision ${decision_id} was already superseded by the correction ${target.superseded_by}. Revert one that stands, or append guidance.`,
    );
  }
  return (await findReachable(repository, target))
    .filter(stands)
    .map((decision) => decision.decision_id);
}
