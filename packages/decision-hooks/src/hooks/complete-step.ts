import { ValidationError, type Decision, type DecisionDraft } from '@hardwon/core-types';
import type { CapturedDraft } from '../recording/intake';
import type { Answer } from './steps';

/** The draft of a step that has run. The corrections that it was told of become its influences. */
export function completeStep(
  step: CapturedDraft,
  given: Answer,
  corrections: Decision[],
): DecisionDraft {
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
    influenced_by: [
      ...(step.influenced_by ?? []),
      ...corrections.map((correction) => correction.decision_id),
    ],
    guidance: corrections.length > 0 ? { ...guidance, shown: [...shown] } : guidance,
  };
}
