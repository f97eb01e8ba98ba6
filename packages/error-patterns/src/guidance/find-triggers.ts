import type { ActionInput } from '@hardwon/core-types';
import { readSteps } from '../steps/read-steps';
import { triggersOf } from '../steps/triggers';

/** The triggers that an action sets off. `check` is silent unless a live pattern has one of them. */
export function findTriggers(action: ActionInput): string[] {
  return [...new Set(readSteps(action).flatMap(triggersOf))];
}
