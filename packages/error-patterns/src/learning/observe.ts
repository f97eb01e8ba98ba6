import type { ActionInput, Outcome } from '@hardwon/core-types';
import { judgeOutcome } from '../fingerprint';
import { toGuidance, type Guidance } from '../model/guidance';
import type { PatternRepository } from '../repository/pattern-repository';

export interface Observation {
  outcome: Outcome;
  guidance: Guidance;
}

export async function observe(
  _repository: PatternRepository,
  action: ActionInput,
): Promise<Observation> {
  return { outcome: judgeOutcome(action), guidance: toGuidance([]) };
}
