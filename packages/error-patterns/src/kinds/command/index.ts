import type { Kind } from '../../engine/kind';
import { isCreated } from '../../engine/plan-state';
import { withoutVolatile } from '../../fingerprint/particulars';
import { blameCommand } from './blame';
import { vetStoredFixes } from './first-release';
import { followRecovery } from './fixes';
import { underlyingCause } from './outage';
import { isBesideTheFolder, isSupplied, switchesEnvironment } from './supplied';
import { wordCommand } from './wording';

/** Commands that write a dependency into the project's manifest, which mends it for every plan. */
const ADDS_DEPENDENCY =
  /^(?:(?:npm|pnpm|bun) (?:i|install) \S|(?!apk)\w+ add \S|go (?:get|mod tidy))/;

/** A command that fails, and the later one that did the same job. */
export const command: Kind = {
  name: 'command',
  blame({ calls, causes: [cause], output }, state) {
    const [first] = calls;
    if (!cause) return undefined;
    const blame =
      first?.via === 'tool'
        ? 'unclear'
        : blameCommand(underlyingCause(cause, calls, output), calls, output, state);
    if (typeof blame !== 'string') return [blame];
    const only_edits =
      first?.role === 'edit' && calls.every(({ role }) => role !== 'work' && role !== 'inspect');
    return blame === 'unclear' && only_edits ? 'edit_not_applied' : blame;
  },
  fix: (failure, success) => followRecovery(failure, success),
  applies(pattern, call, state) {
    const { cause } = pattern;
    const subject = cause?.named && !cause.subject?.startsWith('-') ? cause.subject : null;
    if (cause && cause.folder !== null && call.script && isCreated(state, call.script))
      return false;
    if (pattern.fixes.some((fix) => isBesideTheFolder(fix, call))) return false;
    // A call with both the wrong value and the right one is about the difference.
    if (
      pattern.fixes.some(
        ({ change }) =>
          change?.sort === 'replace' &&
          [change.from, change.to].every((word) => call.operands.includes(word)),
      )
    )
      return false;
    if (subject === null) return true;
    return !isSupplied(subject, pattern, call, state) && !switchesEnvironment(call, state);
  },
  word: wordCommand,
  upgrade: vetStoredFixes,
  plansNeeded({ cause, fixes, historical_failures }, fix) {
    if (fix) return fix.kind === 'first' && ADDS_DEPENDENCY.test(fix.key) ? 2 : undefined;
    // With nothing named and no fix, errors about different things, or that plans each mend differently, are no one lesson.
    const errors = new Set(historical_failures.slice(-3).map(withoutVolatile));
    return !cause?.named && (errors.size > 1 || fixes.length > 1) ? Infinity : undefined;
  },
};
