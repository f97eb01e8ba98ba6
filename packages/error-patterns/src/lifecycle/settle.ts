import { extractKeywords, patternTerms } from '../match';
import type { ErrorPattern } from '../model/pattern';
import type { IndexedPattern } from '../repository/pattern-repository';
import { statusOf } from './status';
import { describeFailure, describeFix } from './wording';

/** A person who stops to write a lesson or to correct a plan has lost about this many calls. */
const WORTH_OF_WORDS = 10;
/** No word is longer, and a database's index would refuse a much longer key. */
const LONGEST_TERM = 200;

/** Brings all that follows from a pattern's evidence and curation up to date, ready to be saved. */
export function settle(pattern: ErrorPattern): IndexedPattern {
  const { cause, curation } = pattern;
  if (cause) {
    const fix = describeFix(pattern);
    pattern.pattern = curation.pattern ?? describeFailure(pattern, cause);
    pattern.preventive_checks = curation.preventive_checks ?? (fix === undefined ? [] : [fix]);
    pattern.keywords = curation.keywords ?? extractKeywords(cause.subject ?? cause.call);
  }
  pattern.status = statusOf(pattern);
  const live = pattern.status === 'live';
  return {
    pattern,
    terms: live ? patternTerms(pattern).filter((term) => term.length <= LONGEST_TERM) : [],
    rank: live && isWorthTelling(pattern) ? valueOf(pattern) : 0,
  };
}

/** A failure that hit one plan and has no fix deserves a warning, but no place in every brief. */
export function isWorthTelling({ preventive_checks, plans, cause }: ErrorPattern): boolean {
  return preventive_checks.length > 0 || plans > 1 || cause === null;
}

/** Plans hit, times the mean of the calls lost in each, is simply all the calls lost. */
export function costOf({ cause, calls_lost, frequency }: ErrorPattern): number {
  return cause ? calls_lost : frequency;
}

function valueOf(pattern: ErrorPattern): number {
  const { origin, curation, preventive_checks } = pattern;
  const endorsed = origin === 'correction' || curation.approved || curation.shared;
  const value = Math.max(costOf(pattern), 1) + (endorsed ? WORTH_OF_WORDS : 0);
  // Whatever says what to do comes before all that doesn't.
  return preventive_checks.length > 0 ? value : value / (value + 1);
}
