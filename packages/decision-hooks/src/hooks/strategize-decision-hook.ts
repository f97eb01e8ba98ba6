import type { Decision } from '@hardwon/core-types';
import { DecisionHook, type DecisionHookOptions } from './decision-hook';
import type { Choice } from './choices';

/** Records the decisions that an agent makes while it plans. */
export class StrategizeDecisionHook extends DecisionHook {
  constructor(options: DecisionHookOptions) {
    super('strategize', options);
  }

  recordPromptDefinition(choice: Choice): Promise<Decision> {
    return this.record('prompt_definition', choice);
  }

  recordStrategyChoice(choice: Choice): Promise<Decision> {
    return this.record('strategy_choice', choice);
  }

  recordInvariantEnforced(choice: Choice): Promise<Decision> {
    return this.record('invariant_enforced', choice);
  }
}
