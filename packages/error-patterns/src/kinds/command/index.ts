import type { Kind } from '../../engine/kind';
import { isCreated } from '../../engine/plan-state';
import { blameCommand } from './blame';
import { blameTool } from './blame-tool';
import { findAlternative, followRecovery } from './fixes';
import { underlyingCause } from './outage';
import { isSupplied, switchesEnvironment } from './supplied';
import { describeFailure, describeFix } from './wording';

/** Commands that write a dependency into the project's manifest, which mends it for every plan. */
const ADDS_DEPENDENCY =
  /^(?:(?:npm|pnpm|bun) (?:i|install) \S|(?!apk)\w+ add \S|go (?:get|mod tidy))/;

/** A command or a tool call that fails, and the later one that did the same job. */
export const command: Kind = {
  name: 'command',
  blame({ calls, causes: [cause], output }, state) {
    const [first] = calls;
    if (!cause) return undefined;
    const blame =
      first?.via === 'tool'
        ? blameTool(cause, first, output)
        : blameCommand(underlyingCause(cause, calls, output), calls, output, state);
    if (typeof blame !== 'string') return [blame];
    const only_edits =
      first?.role === 'edit' && calls.every(({ role }) => role !== 'work' && role !== 'inspect');
    return blame === 'unclear' && only_edits ? 'edit_not_applied' : blame;
  },
  fix: (failure, success) => followRecovery(failure, success, findAlternative),
  applies(pattern, call, state) {
    const { cause } = pattern;
    const subject = cause?.named && !cause.subject?.startsWith('-') ? cause.subject : null;
    if (cause && cause.folder !== null && call.script && isCreated(state, call.script))
      return false;
    if (subject === null) return true;
    return !isSupplied(subject, pattern, call, state) && !switchesEnvironment(call, state);
  },
  word: (pattern, cause, fix) => ({
    failure: describeFailure(pattern, cause),
    advice: fix && describeFix(fix),
  }),
  plansNeeded: (_, fix) => (fix?.kind === 'first' && ADDS_DEPENDENCY.test(fix.key) ? 2 : undefined),
};
