import { changesFolder } from '../calls/place';
import { kindOf } from '../kinds';
import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';
import { recordOf } from './count-runs';
import { failsReliably } from './track-record';
import { SEVERAL_PLANS } from './several-plans';
const PLANS_THAT_AGREE = 2;
/** Among many plans, two will agree on a guess by chance. */
const SHARE_FOR_A_GUESS = 1 / 2;
/** One success may be another branch. What always worked now and then needs a long run of them. */
const PLANS_TO_RETIRE = { steady: 2, intermittent: 10 };
/** What fails rarely goes this many of its usual gaps without failing less than once in a hundred. */
const GAPS_TO_RETIRE = 5;
/** A denied call can't fail, so after this many plans the lesson must be put to the test again. */
const PLANS_WHILE_FRESH = 20;
/** Nothing shows that a lint rule is gone but its silence: a few weeks of daily use. */
export const PLANS_OF_ABSENCE = 50;

function isCredible(pattern: ErrorPattern, fix: Fix): boolean {
  // Where the error names nothing and plans each do something else, none has shown what helps.
  const has_rivals = !pattern.cause?.named && fix.plans === 1 && pattern.fixes.length > 1;
  if (!fix.uncertain && !(has_rivals && fix.kind !== 'edit'))
    return kindOf(pattern).teaches?.(pattern, fix) ?? true;
  return (
    fix.plans >= Math.max(PLANS_THAT_AGREE, pattern.plans * SHARE_FOR_A_GUESS) &&
    pattern.fixes.every((rival) => rival === fix || rival.plans < fix.plans)
  );
}

const isAllowed = ({ curation }: ErrorPattern, { suppresses, risky, unapproved }: Fix) =>
  !(suppresses || risky) || (curation.approved === true && !unapproved);

/** The fix that guidance states. */
export function taughtFix(pattern: ErrorPattern): Fix | undefined {
  return pattern.fixes.find((fix) => isAllowed(pattern, fix) && isCredible(pattern, fix));
}

/** The fix that worked in several plans, and would be taught if a user approved it. */
export function withheldFix(pattern: ErrorPattern): Fix | undefined {
  if (taughtFix(pattern)) return undefined;
  return pattern.fixes.find((fix) => fix.plans >= PLANS_THAT_AGREE && isCredible(pattern, fix));
}

const hasProvenFix = (pattern: ErrorPattern) =>
  (taughtFix(pattern)?.plans ?? 0) >= PLANS_THAT_AGREE;

export function plansToRetire(pattern: ErrorPattern): number {
  const { failed, worked } = recordOf(pattern);
  const worked_before = worked - pattern.working_plans;
  const is_intermittent =
    kindOf(pattern).sometimes ??
    (worked_before > 0 && !pattern.cause?.named && hasProvenFix(pattern));
  if (!is_intermittent) return PLANS_TO_RETIRE.steady;
  const usual_gap = worked_before / Math.max(failed, 1);
  return Math.max(PLANS_TO_RETIRE.intermittent, Math.ceil(usual_gap * GAPS_TO_RETIRE));
}

export function statusOf(pattern: ErrorPattern): ErrorPattern['status'] {
  const { cause, curation, failing_plans, working_plans, status } = pattern;
  if (curation.muted) return 'muted';
  if (curation.rule && curation.shared) return 'live';
  // Its entry is gone, perhaps only from this branch, so its record is kept.
  if (pattern.origin === 'file' && !curation.shared) return 'retired';
  if (cause && working_plans >= (status === 'retired' ? 1 : plansToRetire(pattern)))
    return 'retired';
  // A lessons file may name, by id alone, a pattern that this store has yet to meet.
  if (pattern.pattern === '') return 'candidate';
  if (curation.approved) return 'live';
  if (!cause && pattern.origin === 'refusal')
    return pattern.preventive_checks.length > 0 ? 'pending' : 'candidate';
  if (!cause) return 'live';

  const fix = taughtFix(pattern);
  // A missing thing is worth its warning, whatever got plans past it.
  if (!cause.named && withheldFix(pattern)) return failing_plans > 0 ? 'pending' : 'candidate';
  if (!fix && !cause.stands_alone) return 'candidate';
  const needed = kindOf(pattern).plansNeeded?.(pattern, fix) ?? plansNeeded(cause, fix);
  return failing_plans >= (pattern.regressed ? Math.min(needed, 1) : needed) ? 'live' : 'candidate';
}

function plansNeeded({ named, setup, stands_alone }: PatternCause, fix: Fix | undefined): number {
  if (named || (setup && fix?.kind === 'instead')) return 1;
  const is_proven = fix !== undefined && fix.plans >= PLANS_THAT_AGREE;
  if (setup || (is_proven && !fix.uncertain)) return PLANS_THAT_AGREE;
  return is_proven || stands_alone ? SEVERAL_PLANS : Infinity;
}

/** Whether a live pattern belongs in the report's rows and in an opening brief. */
export function isWorthTelling(pattern: ErrorPattern): boolean {
  const { plans, cause, curation } = pattern;
  const { sometimes = false, lapses = false } = kindOf(pattern);
  if (!cause || curation.approved) return true;
  // A trigger that mostly works, with nothing known that helps, only had bad luck.
  if (!sometimes && !lapses && !hasProvenFix(pattern) && !failsReliably(pattern)) return false;
  return plans > 1 || (cause.setup && isCertain(taughtFix(pattern)));
}

/** One plan's fix says little if that plan had only mistyped a word, or strayed into another folder. */
function isCertain(fix: Fix | undefined): boolean {
  if (!fix?.change) return fix !== undefined;
  const { sort, from, to } = fix.change;
  const letters = (text: string) => [...text].sort().join('');
  return sort !== 'root' && !changesFolder(to) && letters(from) !== letters(to);
}

/** The same failure and the same fix in several plans, and no sign that it may work as it is. */
export function isConfident(pattern: ErrorPattern): boolean {
  const { sometimes, lapses } = kindOf(pattern);
  const fix = taughtFix(pattern);
  if ((sometimes ?? lapses) || !fix || pattern.cause?.passing) return false;
  // A step leaves a state behind, and where nothing is named as missing we can't tell how long it lasts.
  if (fix.kind === 'first' && !pattern.cause?.named) return false;
  const streak = 'f'.repeat(SEVERAL_PLANS);
  const { recent } = recordOf(pattern);
  const is_steady = pattern.cause?.named ? recent.endsWith(streak) : !recent.includes('w');
  return is_steady && Math.min(pattern.failing_plans, fix.plans) >= SEVERAL_PLANS;
}

/** @param plan_starts when the project's latest plans started, latest first. */
export function isFresh({ last_seen_at }: ErrorPattern, plan_starts: string[]): boolean {
  return (plan_starts[PLANS_WHILE_FRESH - 1] ?? '') < last_seen_at;
}

/** Some lessons retire by time passing, with no write, so this is judged whenever one is read. */
export function hasLapsed(pattern: ErrorPattern, plan_starts: string[]): boolean {
  return canLapse(pattern) && (plan_starts[PLANS_OF_ABSENCE - 1] ?? '') >= pattern.last_seen_at;
}

export function canLapse({ kind, status, cause, curation }: ErrorPattern): boolean {
  return (
    kindOf({ kind }).lapses === true && status === 'live' && cause !== null && !curation.shared
  );
}
