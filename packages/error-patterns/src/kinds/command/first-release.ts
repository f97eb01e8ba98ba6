import type { Call } from '../../calls/call';
import { placeOf } from '../../calls/place';
import { shellCalls } from '../../calls/shell-calls';
import type { OpenFailure } from '../../engine/plan-state';
import type { ErrorPattern, PatternCause } from '../../model/pattern';
import { findRespelling } from './respelling';

/** The first release took more calls for fixes. Each is compared again, and is a guess unless it holds up. */
export function vetStoredFixes({ kind, cause, record, fixes, curation }: ErrorPattern): void {
  if (kind !== 'command' || !cause || record) return;
  const read = (line: string) =>
    shellCalls(line, { ...placeOf({}), folder: cause.folder ?? '' }).at(-1);
  const call = read(cause.call);
  if (!call) return;
  const { subject, named } = cause;
  const failure = { call, fault: faultOf(cause, call), subject, named, attempts: 0 };
  for (const fix of fixes.filter((one) => one.kind === 'instead')) {
    const next = read(fix.text);
    const found = next && findRespelling(failure, next);
    if (found) fix.change = found.change;
    if (!curation.approved) fix.uncertain ||= found?.uncertain ?? true;
  }
}

function faultOf({ subject, named }: PatternCause, call: Call): OpenFailure['fault'] {
  if (subject === null) return 'other';
  if (call.words.includes(subject) || subject.startsWith('-')) return 'word';
  if (!named) return 'other';
  if (call.programs.includes(subject) || call.key === subject) return 'program';
  return call.head.endsWith(` ${subject}`) ? 'task' : 'inner';
}
