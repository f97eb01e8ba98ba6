import { extractKeywords, patternTerms } from '../match';
import type { ErrorPattern } from '../model/pattern';
import type { IndexedPattern } from '../repository/pattern-repository';
import { kindOf } from '../kinds';
import { counted } from '../model/phrasing';
import { statusOf, taughtFix } from './status';

/** A person who stops to write a lesson or to correct a plan has lost about this many calls. */
const WORTH_OF_WORDS = 10;
/** No word is longer, and a database's index would refuse a much longer key. */
const LONGEST_TERM = 200;

/** Brings all that follows from a pattern's evidence and curation up to date, ready to be saved. */
export function indexPattern(pattern: ErrorPattern): IndexedPattern {
  const { cause, curation } = pattern;
  const kind = kindOf(pattern);
  if (cause && kind.word) {
    const fix = taughtFix(pattern);
    const { failure, advice } = kind.word(pattern, cause, fix);
    const plans = Math.max(pattern.plans, fix?.plans ?? 0);
    const evidence = plans === 1 ? 'in 1 plan' : `in ${fix?.plans} of ${counted(plans, 'plan')}`;
    pattern.pattern = curation.pattern ?? failure;
    pattern.preventive_checks =
      curation.preventive_checks ?? (advice ? [`${advice} (${evidence})`] : []);
    pattern.keywords = curation.keywords ?? extractKeywords(cause.subject ?? cause.call);
  }
  pattern.status = statusOf(pattern);
  // A rule is told from its file, and takes no lesson's place in a brief.
  const live = pattern.status === 'live' && !curation.rule;
  const findable = live && (kind.found_early !== false || isWorthTelling(pattern));
  return {
    pattern,
    terms: findable ? patternTerms(pattern).filter((term) => term.length <= LONGEST_TERM) : [],
    rank: live && isWorthTelling(pattern) ? valueOf(pattern) : 0,
  };
}

/** One plan's typo, or its failure with no fix, deserves a warning but no place in every brief. */
export function isWorthTelling(pattern: ErrorPattern): boolean {
  const { preventive_checks, plans, cause, curation } = pattern;
  if (plans > 1 || cause === null) return true;
  return preventive_checks.length > 0 && (curation.approved === true || !isTypo(pattern));
}

/** The program that worked has the letters of the missing one, in another order. */
function isTypo({ cause, fixes }: ErrorPattern): boolean {
  const [typed = '', meant = ''] = [cause?.call, fixes[0]?.text].map((text) => text?.split(' ')[0]);
  const letters = (word: string) => [...word].sort().join('');
  return typed !== meant && letters(typed) === letters(meant);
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
