import type { ErrorPattern } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { canLapse, hasLapsed, PLANS_OF_ABSENCE } from './status';

/** The patterns as they stand today: a code lesson that has long been absent is retired. */
export async function asOfNow(
  repository: PatternRepository,
  patterns: ErrorPattern[],
): Promise<ErrorPattern[]> {
  const starts = new Map<string | null, string[]>();
  for (const pattern of patterns.filter(canLapse)) {
    const { project } = pattern;
    const known =
      starts.get(project) ?? (await repository.latestPlanStarts(project, PLANS_OF_ABSENCE));
    starts.set(project, known);
    if (hasLapsed(pattern, known)) pattern.status = 'retired';
  }
  return patterns;
}
