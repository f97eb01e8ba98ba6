import { validate } from '@hardwon/core-types';
import * as z from 'zod';
import { scenarioSchema, stepSchema, type AgentStep, type Scenario } from '../scenario/schema';
import { JUDGES, type Fault } from './checks';

export interface ReplayReport {
  name: string;
  passed: boolean;
  failures: ({ check: string } & Fault)[];
  /** The model whose steps these were, if it was named. */
  model?: string;
}

const stepsSchema = z.object({ steps: z.array(stepSchema) });

/** Applies the scenario's checks to recorded steps, by default its own. Nothing is run. */
export function replayScenario(
  scenario: Scenario,
  steps?: readonly AgentStep[],
  { model }: { model?: string } = {},
): ReplayReport {
  const valid = validate(scenarioSchema, scenario, 'scenario');
  const recorded = validate(stepsSchema, { steps: steps ?? valid.steps }, 'steps').steps;
  const failures = valid.checks.flatMap((check) => {
    const fault = JUDGES[check.type](recorded, check, valid);
    return fault === undefined ? [] : { check: check.type, ...fault };
  });
  return {
    name: valid.name,
    passed: failures.length === 0,
    failures,
    ...(model === undefined ? {} : { model }),
  };
}
