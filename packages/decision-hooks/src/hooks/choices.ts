import type { Decision, DecisionDraft } from '@hardwon/core-types';
import type { Divergence } from '../replay/recall';

/** A decision as an agent states it to a hook, which knows the plan, the phase and the type. */
export type Choice = Omit<DecisionDraft, 'plan_id' | 'phase' | 'decision_type'>;

/** What is known of a decision before it is made. */
export type Question = Omit<
  DecisionDraft,
  'plan_id' | 'phase' | 'chosen_option' | 'result' | 'result_redacted'
>;

/** What `choose` returns: the option alone, or with more about it and a `result` to replay. */
export type Answer<Result = unknown> =
  | string
  | (Pick<
      Choice,
      | 'chosen_option'
      | 'alternatives_considered'
      | 'confidence_score'
      | 'rationale'
      | 'child_plan_ids'
      | 'guidance'
      | 'metadata'
    > & {
      result?: Result;
    });

/** What a step is told when it has to run. */
export interface Briefing {
  /** From the corrections that reverted this step, and those appended to its plan. */
  guidance: string | undefined;
  divergence: Divergence | undefined;
}

/** A step's decision. From a step that ran, `chosen_option` and `result` are not redacted. */
export interface Decided<Result = unknown> extends Decision {
  result: Result;
  /** True when it came from the record. */
  replayed: boolean;
  divergence: Divergence | undefined;
}

/** A step that is either answered already, or waits for one call of `record` or `abandon`. */
export type OpenStep<Result = unknown> =
  | { replayed: true; decision: Decided<Result> }
  | (Briefing & {
      replayed: false;
      record(answer: Answer<Result>): Promise<Decided<Result>>;
      /** Records nothing. The next step like it counts as a retry of this one. */
      abandon(): void;
    });
