import { kindOf } from '../kinds';
import type { ErrorPattern } from '../model/pattern';
import { recordOf } from './count-runs';

/** A warning should be right nearly every time. One success among four runs may be chance. */
const SHARE_TO_WARN = 3 / 4;
/** What fails only sometimes has streaks, so it must do better than that. */
const SHARE_FOR_THE_UNSURE = 0.85;
/** After this many failures in a row, earlier successes were of a project that has since changed. */
const STREAK = { named: 2, unnamed: 3 };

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
