import { ValidationError, type AgentEvent, type Verdict } from '@hardwon/core-types';
import type { Machine } from '../agent';
import { text, type Fields } from '../json/loose';

/** How an agent talks to a hook. It runs at every call, so it imports no zod and no log reader. */
export interface Protocol {
  /** Whether an event is this agent's, though it came through another agent's settings. */
  claims?(payload: Fields, env: Machine['env']): boolean;
  /** A folder of the project. The payload is empty when it couldn't be read. */
  folder(payload: Fields, env: Machine['env']): string | undefined;
  /** Undefined for an event that we ignore. It throws if the payload is no event. */
  read(payload: Fields): AgentEvent | undefined;
  /** Whether a hook can have the user asked about a call. */
  asks: boolean;
  /**
   * Undefined when no text reaches the model from this event. It never grants a call, which would
   * skip the user's own permission prompt.
   */
  answer(verdict: Verdict, payload: Fields): object | undefined;
}

export function required(payload: Fields, name: string): string {
  const value = text(payload[name]);
  if (value === undefined) throw new ValidationError(`The event's ${name}`, 'must be text');
  return value;
}

/** The fields in which several agents take a verdict. */
export function verdictFields({ decision, text }: Verdict): object {
  if (decision === 'allow') return { additionalContext: text };
  return { permissionDecision: decision, permissionDecisionReason: text };
}

/** The same, for an agent that wants them nested and its event named. */
export function nestedAnswer(verdict: Verdict, { hook_event_name: hookEventName }: Fields): object {
  return { hookSpecificOutput: { hookEventName, ...verdictFields(verdict) } };
}
