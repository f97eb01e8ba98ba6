import { kindOf, KINDS } from '../kinds';
import { extractKeywords, patternTerms } from '../match';
import type { ErrorPattern, Fix } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { IndexedPattern } from '../repository/pattern-repository';
import { isRisky, isUnvettedHarm } from './risk';
import { isWorthTelling, statusOf, taughtFix } from './status';
import { recordOf } from './count-runs';
import { failsReliably } from './track-record';

/** A person who stops to write a lesson or to correct a plan has lost about this many calls. */
const WORTH_OF_WORDS = 10;
/** No word is longer, and a database's index would refuse a much longer key. */
const LONGEST_TERM = 200;

/** Brings all that follows from a pattern's evidence and curation up to date, ready to be saved. */
export function indexPattern(pattern: ErrorPattern): IndexedPattern {
  for (const kind of KINDS) kind.upgrade?.(pattern);
  const { cause, curation } = pattern;
  if (cause) {
    pattern.record = recordOf(pattern);
    for (const fix of pattern.fixes) fix.risky ??= isRisky(fix, cause.call);
    const advice = adviceOf(pattern, taughtFix(pattern));
    pattern.pattern =
      curation.pattern ?? kindOf(pattern).word?.(pattern, cause).failure ?? pattern.pattern;
    pattern.preventive_checks = curation.preventive_checks ?? (advice ? [advice] : []);
    pattern.keywords = curation.keywords ?? extractKeywords(cause.subject ?? cause.call);
  }
  const failed_call = cause?.call ?? pattern.pattern.split('`')[1] ?? '';
  pattern.preventive_checks = pattern.preventive_checks.filter(
    (one) => !isUnvettedHarm(one, failed_call),
  );
  pattern.status = statusOf(pattern);
  // A rule is told from its file, and takes no lesson's place in a brief.
  const live = pattern.status === 'live' && !curation.rule;
  const told = live && isWorthTelling(pattern);
  const findable =
    told || (live && kindOf(pattern).found_early !== false && failsReliably(pattern));
  return {
    pattern,
    terms: findable ? patternTerms(pattern).filter((term) => term.length <= LONGEST_TERM) : [],
    rank: told ? valueOf(pattern) : 0,
  };
}

/** What to do, why, and on what evidence: "Use `a`, not `b` (no such script; 3 of 3 plans)." */
export function adviceOf(pattern: ErrorPattern, fix: Fix | undefined): string | undefined {
  const { advice, why } =
    (pattern.cause && kindOf(pattern).word?.(pattern, pattern.cause, fix)) ?? {};
  const plans = Math.max(pattern.plans, fix?.plans ?? 0);
  const evidence = `${fix && plans > 1 ? `${fix.plans} of ` : ''}${counted(plans, 'plan')}`;
  return advice && `${advice} (${why ? `${why}; ` : ''}${evidence}).`;
}

/** Plans hit, times the mean of the calls lost in each, is simply all the calls lost. */
export function costOf({ cause, calls_lost, frequency }: ErrorPattern): number {
  return cause ? calls_lost : frequency;
}

function valueOf(pattern: ErrorPattern): number {
  const { origin, curation, preventive_checks, cause, plans } = pattern;
  const endorsed = origin === 'correction' || curation.approved || curation.shared;
  // However long one plan took to recover, it doesn't show that the failure recurs.
  const cost = cause && plans === 1 ? 1 : Math.max(costOf(pattern), 1);
  const value = cost + (endorsed ? WORTH_OF_WORDS : 0);
  // Whatever says what to do comes before all that doesn't.
  return preventive_checks.length > 0 ? value : value / (value + 1);
}
