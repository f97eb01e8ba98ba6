import type { Decision } from '@hardwon/core-types';
import { DecisionHook, type DecisionHookOptions } from './decision-hook';
import type { Choice } from './choices';
import { describeErrors } from './describe-errors';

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

  /** Takes an `Error` as `error`, which joins the context, or anywhere in the context or state. */
  async recordErrorRecovery(recovery: Choice & { error?: unknown }): Promise<Decision> {
    const { error, context_data, actor_state, ...choice } = { ...recovery };
    const has_fields = Object.prototype.toString.call(context_data ?? {}) === '[object Object]';
    const fields = has_fields ? (context_data as object) : { context: context_data };
    return this.record('error_recovery', {
      ...choice,
      context_data: describeErrors(error === undefined ? context_data : { ...fields, error }),
      actor_state: describeErrors(actor_state),
    });
  }

  recordValidationResponse(choice: Choice): Promise<Decision> {
    return this.record('validation_response', choice);
  }
}
