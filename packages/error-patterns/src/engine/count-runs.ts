import type { ErrorPattern, TrackRecord } from '../model/pattern';

export const RECENT_RUNS = 10;

/** A pattern that the first release stored has no record, but its counts of plans say as much. */
export function recordOf({ record, failing_plans, working_plans }: ErrorPattern): TrackRecord {
  if (record) return record;
  const recent = 'f'.repeat(Math.min(failing_plans, RECENT_RUNS)) + 'w'.repeat(working_plans);
  return { failed: failing_plans, worked: working_plans, recent: recent.slice(-RECENT_RUNS) };
}

/** Adds runs of the pattern's trigger to its record. A negative count takes successes back. */
export function addRuns(pattern: ErrorPattern, outcome: 'failed' | 'worked', count = 1): void {
  const record = recordOf(pattern);
  let { recent } = record;
  for (let left = count; left < 0; left++) recent = recent.replace(/w(?=f*$)/, '');
  recent = (recent + outcome.charAt(0).repeat(Math.max(count, 0))).slice(-RECENT_RUNS);
  pattern.record = { ...record, [outcome]: Math.max(record[outcome] + count, 0), recent };
}
