import type { Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import type { Call } from '../../calls/call';

/** Errors that tell of the moment, or of one call's spelling, and so predict nothing of the next. */
const ROWS: [reason: SetAsideReason, line: RegExp][] = [
  ['red_test', /\bAssertion(?:Failed)?Error\b|\bassertion\b.* failed/i],
  ['git_state', /^CONFLICT |^nothing to commit|local changes|unstaged changes|unmerged/],
  [
    'git_state',
    /No stash entries|no pull requests found|(?:branch named|request for) .* already exists/,
  ],
  // The shell couldn't read the line, so none of its programs ran.
  ['unclear', /(?:parse|syntax) error near|unexpected EOF while looking|: no matches found: /],
];

/** What code throws when it is wrong. An error with a code, as in `TypeError [ERR_…]`, is Node's. */
const BUG = /\b(?:Type|Reference|Range|Attribute|Name|Index|Key|Value)Error: |^panic: /;

/** Why a command's failure can't become a lesson however often it recurs, if that is so. */
export function whyNoLesson(
  { category, line, file }: Cause,
  calls: Call[],
): SetAsideReason | undefined {
  if (category === 'test') return 'red_test';
  // A linker's error, or a compiler's about its options, is in no file: the command may be wrong.
  if (category === 'diagnostic' && file !== undefined) return 'compile_error';
  if (category !== 'other' && category !== 'unknown') return undefined;
  if (line === '') return 'unclear';
  if (calls.some(({ job, marks }) => job === 'format' && marks.includes('--check')))
    return 'compile_error';
  if (BUG.test(line) && calls.some(({ job }) => job === 'test')) return 'red_test';
  return ROWS.find(([, pattern]) => pattern.test(line))?.[0];
}
