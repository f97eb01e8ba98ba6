import { kindOf } from '../kinds';
import type { ErrorPattern, TrackRecord } from '../model/pattern';

export const RECENT_RUNS = 10;
/** A warning should be right nearly every time. One success among four runs may be chance. */
const SHARE_TO_WARN = 3 / 4;
/** What fails only sometimes has streaks, so it must do better than that. */
const SHARE_FOR_THE_UNSURE = 0.85;
/** After this many failures in a row, earlier successes were of a project that has since changed. */
const STREAK = { named: 2, unnamed: 3 };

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

/** Whether its trigger is expected to fail the next time, and so is worth a warning at the call. */
export function failsReliably(pattern: ErrorPattern): boolean {
  const { recent } = recordOf(pattern);
  const failures = recent.replaceAll('w', '').length;
  const { sometimes, lapses } = kindOf(pattern);
  if (sometimes ?? lapses) return failures >= recent.length * SHARE_FOR_THE_UNSURE;
  const streak = 'f'.repeat(STREAK[pattern.cause?.named ? 'named' : 'unnamed']);
  return failures >= recent.length * SHARE_TO_WARN || recent.endsWith(streak);
}

/** It was learned of the programs on other machines, and no one has said that it holds for all. */
export function isElsewhere({ machines, curation }: ErrorPattern, machine?: string): boolean {
  return machine !== undefined && !curation.shared && machines?.includes(machine) === false;
}
