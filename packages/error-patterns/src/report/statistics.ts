import { KINDS } from '../kinds';
import type { ErrorPattern } from '../model/pattern';
import type { Statistics } from '../model/report';

/** A kept correction is stored with the choice that it corrects, but nothing failed anew. */
export const failuresOf = ({ origin, frequency }: ErrorPattern): number =>
  origin === 'correction' ? 0 : frequency;

export function summarizePatterns(patterns: ErrorPattern[]): Statistics {
  const statistics: Statistics = {
    total_patterns: patterns.length,
    total_failures: 0,
    lessons: 0,
    by_kind: Object.fromEntries(KINDS.map(({ name }) => [name, 0])) as Statistics['by_kind'],
    by_status: { live: 0, candidate: 0, pending: 0, retired: 0, muted: 0 },
    warned_plans: 0,
    failed_after_warning: 0,
  };
  for (const pattern of patterns) {
    statistics.total_failures += failuresOf(pattern);
    if (pattern.status === 'live' && pattern.preventive_checks.length > 0) statistics.lessons += 1;
    statistics.by_kind[pattern.kind] += 1;
    statistics.by_status[pattern.status] += 1;
    statistics.warned_plans += pattern.warned_plans;
    statistics.failed_after_warning += pattern.failed_after_warning;
  }
  return statistics;
}
