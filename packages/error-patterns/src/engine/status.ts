import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';

/** Two plans can fail alike by chance. Three rarely do, nor do two that lack one thing or share one fix. */
export const SEVERAL_PLANS = 3;
const PLANS_THAT_AGREE = 2;
/** Among many plans, two will agree on a guess by chance. */
const SHARE_FOR_A_GUESS = 1 / 2;
/** An error of tsc or rustc that every plan mends differently is ordinary programming, not a habit. */
const COMPILER_CODE = /^(?:TS\d+|E0\d{3})$/;
const SHARE_FOR_A_COMPILE_ERROR = 1 / 6;
/** A rule with no known fix says little, so it must be a habit to be worth a line. */
const PLANS_FOR_A_BARE_RULE = 5;
/** One success may be another machine or branch. */
export const WORKING_PLANS_TO_RETIRE = 2;
/** A denied call can't fail, so after this many plans the lesson must be put to the test again. */
const PLANS_WHILE_FRESH = 20;
/** Nothing shows that a lint rule is gone but its silence: a few weeks of daily use. */
export const PLANS_OF_ABSENCE = 50;

/** Commands that write a dependency into the project's manifest, which mends it for every plan. */
const ADDS_DEPENDENCY =
  /^(?:(?:npm|pnpm|bun) (?:i|install) \S|(?!apk)\w+ add \S|go (?:get|mod tidy))/;

/** The fix that guidance states. */
export function taughtFix({ fixes, curation, plans, cause }: ErrorPattern): Fix | undefined {
  const standsOut = (fix: Fix) =>
    fix.plans >= Math.max(PLANS_THAT_AGREE, plans * SHARE_FOR_A_GUESS) &&
    fixes.every((rival) => rival === fix || rival.plans < fix.plans);
  const least = COMPILER_CODE.test(cause?.subject ?? '') ? plans * SHARE_FOR_A_COMPILE_ERROR : 0;
  return fixes.find(
    (fix) =>
      (!fix.suppresses || curation.approved) &&
      (fix.uncertain ? standsOut(fix) : fix.plans >= least),
  );
}

/** Its only known fix hides the diagnostic, and no one has said that this is fine. */
function awaitsApproval(pattern: ErrorPattern): boolean {
  return !taughtFix(pattern) && pattern.fixes.some((fix) => fix.suppresses);
}

export function statusOf(pattern: ErrorPattern): ErrorPattern['status'] {
  const { cause, curation, failing_plans } = pattern;
  if (curation.muted) return 'muted';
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
  if (!fix && pattern.kind === 'code' && failing_plans < PLANS_FOR_A_BARE_RULE) return 'candidate';
  return failing_plans >= (pattern.regressed ? 1 : plansNeeded(cause, fix)) ? 'live' : 'candidate';
}

function plansNeeded({ named, setup }: PatternCause, fix: Fix | undefined): number {
  if (fix?.kind === 'first' && ADDS_DEPENDENCY.test(fix.key)) return PLANS_THAT_AGREE;
  if (named || (setup && fix?.kind === 'instead')) return 1;
  const is_proven = fix !== undefined && !fix.uncertain && fix.plans >= PLANS_THAT_AGREE;
  return setup || is_proven ? PLANS_THAT_AGREE : SEVERAL_PLANS;
}

/** The same failure and the same fix in several plans, and no sign since that it works. */
export function isConfident(pattern: ErrorPattern): boolean {
  return (
    pattern.kind !== 'code' &&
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
  return kind === 'code' && status === 'live' && cause !== null && !curation.shared;
}
