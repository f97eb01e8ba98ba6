import { HardwonError, type Decision, type JsonValue } from '@hardwon/core-types';
import { diffJson, type Change } from '../comparison/diff-json';
import { stands } from '../graph/dependants';
import type { Ledger } from '../recording/ledger';
import type { CapturedDraft, Intake } from '../recording/intake';
import { readAppended } from '../snapshot/append-messages';
import { readValue } from '../snapshot/read-value';

/** A step was recorded with another context than it has now. */
export interface Divergence {
  /** The recorded decision, which still stands. */
  decision_id: string;
  changes: Change[];
}

/** What the record holds for a step that is about to run. */
export type Recollection =
  | { status: 'recorded'; decision: Decision; result: JsonValue | undefined }
  | {
      status: 'new' | 'reverted' | 'diverged';
      /** Those whose guidance the step should be given, oldest first. */
      corrections: Decision[];
      divergence?: Divergence;
    };

export async function recall(
  { repository, intake, writer }: Ledger,
  step: CapturedDraft,
): Promise<Recollection> {
  const keyed = step.key == null ? [] : await repository.listByKey(step.plan_id, step.key);
  // A correction carries the key of the step that it corrects.
  const attempts = keyed.filter(({ correction }) => correction === null);
  const findCorrections = async () =>
    (await repository.listCorrections(step.plan_id))
      .filter(
        (other) => stands(other) && (other.correction?.mode === 'append' || other.key === step.key),
      )
      .map((other) => restored(other, intake));

  const last = attempts.at(-1);
  if (!last) return { status: 'new', corrections: await findCorrections() };

  const draft = await intake.redact(step);
  const { hash } = await writer.encodeContext(draft);
  const decision = attempts.findLast(
    (attempt) => stands(attempt) && attempt.context_snapshot.hot_context_hash === hash,
  );
  if (decision?.result_redacted) {
    throw new HardwonError(
      'not_replayable',
      `Replay stops at decision ${decision.decision_id}: a secret was redacted from its result, so the record can't stand in for it. Revert that decision to run the step again.`,
    );
  }
  if (decision) {
    const result =
      decision.result_ref === null
        ? undefined
        : intake.restore(await readValue(repository, decision.result_ref));
    return { status: 'recorded', decision: restored(decision, intake), result };
  }
  if (!stands(last)) return { status: 'reverted', corrections: await findCorrections() };

  const before = await readValue(repository, last.context_snapshot.hot_context_ref);
  const after = draft.context_append
    ? await readAppended(repository, draft.context_append)
    : (draft.context_data ?? null);
  // The changes go to the caller, and `after` is a copy that nobody may edit.
  const changes = structuredClone(diffJson('context_data', before, after));
  return {
    status: 'diverged',
    corrections: await findCorrections(),
    divergence: { decision_id: last.decision_id, changes },
  };
}

function restored(decision: Decision, { restore }: Intake): Decision {
  return { ...decision, chosen_option: restore(decision.chosen_option) as string };
}
