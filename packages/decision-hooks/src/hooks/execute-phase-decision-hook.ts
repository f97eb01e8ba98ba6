import type { Decision } from '@hardwon/core-types';
import { DecisionHook, type DecisionHookOptions } from './decision-hook';
import type { Choice } from './choices';

/** Records the decisions that an agent makes while it carries out its plan. */
export class ExecutePhaseDecisionHook extends DecisionHook {
  constructor(options: DecisionHookOptions) {
    super('execute', options);
  }

  recordImplementationChoice(choice: Choice): Promise<Decision> {
    return this.record('implementation_choice', choice);
  }

  recordToolInvocation(choice: Choice): Promise<Decision> {
    return this.record('tool_invocation', choice);
  }

  recordErrorRecovery(choice: Choice): Promise<Decision> {
    return this.record('error_recovery', choice);
  }

  recordValidationResponse(choice: Choice): Promise<Decision> {
    return this.record('validation_response', choice);
  }
}
