import type { ActionInput } from '@hardwon/core-types';
import type { Match } from '../model/guidance';
import type { PatternRepository } from '../repository/pattern-repository';

export async function checkAction(
  repository: PatternRepository,
  action: ActionInput,
): Promise<Match[]> {
  const found = await repository.findByTriggers(
    action.project ?? null,
    [`command:${action.command}`],
    { live_only: true, limit: 5 },
  );
  return found.map((pattern) => ({ pattern, score: 1, reason: 'same command', blocking: false }));
}
