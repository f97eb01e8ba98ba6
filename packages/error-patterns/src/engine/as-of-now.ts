import type { ErrorPattern } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { indexPattern } from './index-pattern';
import { isUnvetted } from './risk';
import { canLapse, hasLapsed, PLANS_OF_ABSENCE } from './status';

/** A pattern that the first release stored is judged and worded by today's rules. */
export const upToDate = (pattern: ErrorPattern) =>
  isStale(pattern) ? indexPattern(pattern).pattern : pattern;

/** Without a cause there is no record to tell its age by, so any that the first release worded may be old. */
const isStale = ({ cause, record, origin, preventive_checks }: ErrorPattern) =>
  cause
    ? !record
    : origin === 'refusal' || origin === 'correction' || preventive_checks.some(isUnvetted);

/** The patterns as they stand today: one that can lapse, and has long been absent, is retired. */
export async function asOfNow(
  repository: PatternRepository,
  patterns: ErrorPattern[],
): Promise<ErrorPattern[]> {
  const starts = new Map<string | null, string[]>();
  for (const pattern of patterns.map(upToDate).filter(canLapse)) {
    const { project } = pattern;
    const known =
      starts.get(project) ?? (await repository.latestPlanStarts(project, PLANS_OF_ABSENCE));
    starts.set(project, known);
    if (hasLapsed(pattern, known)) pattern.status = 'retired';
  }
  return patterns;
}
