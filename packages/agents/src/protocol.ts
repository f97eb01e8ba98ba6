import { ValidationError, type AgentEvent, type Verdict } from '@hardwon/core-types';
import type { Machine } from './agent';
import { text, type Fields } from './json/loose';

/** How an agent talks to a hook. It runs at every call, so it imports no zod and no log reader. */
export interface Protocol {
  /** A folder of the project. The payload is empty when it couldn't be read. */
  folder(payload: Fields, env: Machine['env']): string | undefined;
  /** Undefined for an event that we ignore. It throws if the payload is no event. */
  read(payload: Fields): AgentEvent | undefined;
  /** It never grants a call, which would skip the user's own permission prompt. */
  answer(verdict: Verdict, payload: Fields): object;
}

export function required(payload: Fields, name: string): string {
  const value = text(payload[name]);
  if (value === undefined) throw new ValidationError(`The event's ${name}`, 'must be text');
  return value;
}
