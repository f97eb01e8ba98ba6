import {
  HardwonError,
  ValidationError,
  type Decision,
  type DecisionDraft,
} from '@hardwon/core-types';
import type { CapturedDraft } from '../recording/intake';
import type { Recollection } from '../replay/recall';
import type { Answer, OpenStep } from './choices';

/** @param release gives the step's key back, for a retry. */
export function openStep<Result>(
  step: CapturedDraft,
  found: Recollection,
  { write, release }: { write: (draft: DecisionDraft) => Promise<Decision>; release: () => void },
): OpenStep<Result> {
  if (found.status === 'recorded') {
    const result = found.result as Result;
    return {
      replayed: true,
      decision: { ...found.decision, result, replayed: true, divergence: undefined },
    };
  }

  const { corrections, divergence } = found;
  const began = performance.now();
  let closed = false;
  return {
    replayed: false,
    guidance: corrections.map((correction) => correction.chosen_option).join('\n\n') || undefined,
    divergence,
    async record(answer) {
      if (closed)
        throw new HardwonError('step_closed', 'This step was already recorded or abandoned.');
      closed = true;
      try {
        const duration_ms = Math.round(performance.now() - began);
        const draft = completeStep({ duration_ms, ...step }, answer, corrections);
        const { chosen_option, result } = draft;
        return {
          ...(await write(draft)),
          chosen_option,
          result: result as Result,
          replayed: false,
          divergence,
        };
      } catch (error) {
        release();
        throw error;
      }
    },
    abandon() {
      if (!closed) release();
      closed = true;
    },
  };
}

/** The draft of a step that has run. The corrections that it was told of become its influences. */
function completeStep(step: CapturedDraft, given: Answer, corrections: Decision[]): DecisionDraft {
  const answer = typeof given === 'string' ? { chosen_option: given } : given;
  if (typeof answer !== 'object' || answer === null) {
    throw new ValidationError(
      'chosen_option',
      'is required: answer with text, or with { chosen_option, result }',
    );
  }
  const guidance = answer.guidance ?? step.guidance;
  const shown = new Set([
    ...corrections.map((correction) => correction.chosen_option),
    ...(guidance?.shown ?? []),
  ]);
  return {
    ...step,
    chosen_option: answer.chosen_option,
    result: answer.result,
    alternatives_considered: answer.alternatives_considered ?? step.alternatives_considered,
    confidence_score: answer.confidence_score ?? step.confidence_score,
    rationale: answer.rationale ?? step.rationale,
    child_plan_ids: answer.child_plan_ids ?? step.child_plan_ids,
    metadata: answer.metadata ? { ...step.metadata, ...answer.metadata } : step.metadata,
    influenced_by: [
      ...(step.influenced_by ?? []),
      ...corrections.map((correction) => correction.decision_id),
    ],
    guidance: corrections.length > 0 ? { ...guidance, shown: [...shown] } : guidance,
  };
}
