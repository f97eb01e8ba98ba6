import type { Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import type { Call } from '../../calls/call';
import { isLine } from '../../toolchains';
import { NOT_FORMATTED } from '../../toolchains/finding';

const ASSERTION = /\bAssertion(?:Failed)?Error\b|\bassertion\b.* failed/i;
/** The shell couldn't read the line, so none of its programs ran. */
const UNREAD = /(?:parse|syntax) error near|unexpected EOF while looking|: no matches found: /;

/** What code throws when it is wrong. An error with a code, as in `TypeError [ERR_…]`, is Node's. */
const BUG = /\b(?:Type|Reference|Range|Attribute|Name|Index|Key|Value)Error: |^panic: /;

/** Why a command's failure can't become a lesson however often it recurs, if that is so. */
export function whyNoLesson(
  { category, kind, line, file }: Cause,
  calls: Call[],
): SetAsideReason | undefined {
  if (category === 'test') return 'red_test';
  // A linker's error, or a compiler's about its options, is in no file: the command may be wrong.
  if (category === 'diagnostic' && (file !== undefined || kind === NOT_FORMATTED))
    return 'compile_error';
  if (category !== 'other' && category !== 'unknown') return undefined;
  if (calls.some(({ job, marks }) => job === 'format' && marks.includes('--check')))
    return 'compile_error';
  if (BUG.test(line) && calls.some(({ job }) => job === 'test')) return 'red_test';
  if (ASSERTION.test(line)) return 'red_test';
  return isLine('git_state', line) ? 'git_state' : UNREAD.test(line) ? 'unclear' : undefined;
}
