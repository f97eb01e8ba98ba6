import type { ActionInput } from '@hardwon/core-types';
import { readCalls } from './read-calls';
import { triggersOf } from './triggers';

/** The triggers that an action sets off. `check` is silent unless a live pattern has one of them. */
export function findTriggers(action: ActionInput): string[] {
  return [...new Set(readCalls(action).flatMap(triggersOf))];
}
