import type { Kind } from '../../engine/kind';
import { codeSpan } from '../../model/phrasing';
import { blameTool, failedCall } from './blame';
import { isExact, riskMarks } from './change';
import { maskStoredLesson } from './first-release';
import { reviewTool } from './review';
import { argumentsOf } from './values';

/**
 * A tool's call that fails, and the change of its arguments that made it work. Its lessons reach
 * all of an app's users, so they hold names and shapes, and a value only if it is no one's own.
 */
export const tool: Kind = {
  name: 'tool',
  masks: true,
  // It files its failures itself, in `review`.
  blame(action) {
    if (action.outcome === 'refused') return 'cancelled';
    const call = failedCall(action);
    return call && (blameTool(call, action) ? [] : 'unclear');
  },
  review: reviewTool,
  upgrade: maskStoredLesson,
  applies({ cause, fixes }, call) {
    const marks = riskMarks(argumentsOf(call));
    const has = (mark: string) =>
      mark.startsWith('not ')
        ? !marks.includes(mark.slice(4))
        : marks.includes(mark.replace(/^chosen /, ''));
    const subject = cause?.subject;
    const is_missing =
      subject &&
      (subject === call.head ||
        [subject, `arg:${subject}`].some((one) => call.marks.includes(one)));
    // An error about one value says nothing of the argument's other values.
    if (subject?.includes('=')) return Boolean(is_missing);
    return Boolean(is_missing) || fixes.some((fix) => fix.marks.some(has));
  },
  word(_, { call, line, subject }, fix) {
    const failed = codeSpan(fix?.before ?? call);
    const why = /\p{L}/u.test(line) ? codeSpan(line) : undefined;
    const failure = `${codeSpan(call)} fails${why ? `: ${why}` : ''}`;
    if (!fix)
      return { failure, advice: subject === null ? undefined : `Don't call ${failed}`, why };
    if (fix.text.endsWith('()'))
      return { failure, advice: `Don't call ${failed}: leave that out`, why };
    const not = fix.before?.endsWith('()') ? '' : `, not ${failed}`;
    return { failure, advice: `Use ${codeSpan(fix.text)}${not}`, why };
  },
  teaches: ({ plans }, fix) => !isExact(fix) || fix.plans * 2 > plans,
  found_early: false,
};
