import { kindOf } from '../kinds';
import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';

/** Two plans can fail alike by chance. Three rarely do, nor do two that lack one thing or share one fix. */
export const SEVERAL_PLANS = 3;
const PLANS_THAT_AGREE = 2;
/** Among many plans, two will agree on a guess by chance. */
const SHARE_FOR_A_GUESS = 1 / 2;
/** One success may be another machine or branch. */
export const WORKING_PLANS_TO_RETIRE = 2;
/** A denied call can't fail, so after this many plans the lesson must be put to the test again. */
const PLANS_WHILE_FRESH = 20;
/** Nothing shows that a lint rule is gone but its silence: a few weeks of daily use. */
export const PLANS_OF_ABSENCE = 50;

/** The fix that guidance states. */
export function taughtFix(pattern: ErrorPattern): Fix | undefined {
  const { fixes, curation, plans } = pattern;
  const standsOut = (fix: Fix) =>
    fix.plans >= Math.max(PLANS_THAT_AGREE, plans * SHARE_FOR_A_GUESS) &&
    fixes.every((rival) => rival === fix || rival.plans < fix.plans);
  return fixes.find(
    (fix) =>
      (!fix.suppresses || curation.approved) &&
      (fix.uncertain ? standsOut(fix) : (kindOf(pattern).teaches?.(pattern, fix) ?? true)),
  );
}

/** Its only known fix hides the diagnostic, and no one has said that this is fine. */
function awaitsApproval(pattern: ErrorPattern): boolean {
  return !taughtFix(pattern) && pattern.fixes.some((fix) => fix.suppresses);
}

export function statusOf(pattern: ErrorPattern): ErrorPattern['status'] {
  const { cause, curation, failing_plans } = pattern;
  if (curation.muted) return 'muted';
  if (curation.rule && curation.shared) return 'live';
  // Its entry is gone, perhaps only from this branch, so its record is kept.
  if (pattern.origin === 'file' && !curation.shared) return 'retired';
  if (cause && pattern.working_plans >= WORKING_PLANS_TO_RETIRE) return 'retired';
  // A lessons file may name, by id alone, a pattern that this store has yet to meet.
  if (pattern.pattern === '') return 'candidate';
  if (curation.approved) return 'live';
  if (!cause) return pattern.origin === 'refusal' ? 'pending' : 'live';

  const fix = taughtFix(pattern);
  // A missing thing is worth its warning, whatever got one plan past it.
  if (awaitsApproval(pattern) && !cause.named)
    return failing_plans >= PLANS_THAT_AGREE ? 'pending' : 'candidate';
  if (!fix && !cause.stands_alone) return 'candidate';
  const needed = kindOf(pattern).plansNeeded?.(pattern, fix) ?? plansNeeded(cause, fix);
  return failing_plans >= (pattern.regressed ? 1 : needed) ? 'live' : 'candidate';
}

function plansNeeded({ named, setup }: PatternCause, fix: Fix | undefined): number {
  if (named || (setup && fix?.kind === 'instead')) return 1;
  const is_proven = fix !== undefined && !fix.uncertain && fix.plans >= PLANS_THAT_AGREE;
  return setup || is_proven ? PLANS_THAT_AGREE : SEVERAL_PLANS;
}

/** The same failure and the same fix in several plans, and no sign since that it works. */
export function isConfident(pattern: ErrorPattern): boolean {
  return (
    !kindOf(pattern).lapses &&
    pattern.working_plans === 0 &&
    pattern.failing_plans >= SEVERAL_PLANS &&
    (taughtFix(pattern)?.plans ?? 0) >= SEVERAL_PLANS
  );
}

/** @param plan_starts when the project's latest plans started, latest first. */
export function isFresh({ last_seen_at }: ErrorPattern, plan_starts: string[]): boolean {
  return (plan_starts[PLANS_WHILE_FRESH - 1] ?? '') < last_seen_at;
}

/** A code lesson retires by time passing, with no write, so this is judged whenever one is read. */
export function hasLapsed(pattern: ErrorPattern, plan_starts: string[]): boolean {
  return canLapse(pattern) && (plan_starts[PLANS_OF_ABSENCE - 1] ?? '') >= pattern.last_seen_at;
}

export function canLapse({ kind, status, cause, curation }: ErrorPattern): boolean {
  return (
    kindOf({ kind }).lapses === true && status === 'live' && cause !== null && !curation.shared
  );
}
