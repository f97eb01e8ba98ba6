import { posix } from 'node:path';
import { isSetup, type Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import { givesVerdict } from '../../calls/programs';
import type { Call } from '../../calls/call';
import * as on from '../../calls/triggers';
import { mentions } from '../../match/mentions';
import { isCreated, type PlanState } from '../../engine/plan-state';
import { toPatternCause } from '../../engine/pattern-cause';
import type { Blame } from '../../engine/kind';
import { isOutage } from './outage';
import { blameNamed } from './blame-named';
import { failedTask } from './failed-task';
import { whyNoLesson } from './no-lesson';

/** Finds the narrowest part of a command line that its cause points at, or why there is none. */
export function blameCommand(
  cause: Cause,
  calls: Call[],
  output: string,
  state: PlanState,
): Blame | SetAsideReason {
  const reason = whyNoLesson(cause, calls);
  if (reason) return reason;

  for (const call of calls) {
    const blame = blameNamed(cause, call, state);
    if (!blame) continue;
    const is_own = call.script !== undefined && isCreated(state, call.script);
    return is_own && blame !== 'scratch_work' && blame.fault === 'word' ? 'scratch_work' : blame;
  }
  const workers = calls.filter(({ role }) => role === 'work' || role === 'setup');
  const reporters = workers.filter(({ head }) => head.split(/[ /]/).includes(cause.program ?? ''));
  // `git diff` and `docker ps` can fail for a lasting reason; `cat` and `grep` only for their operands.
  const askers = calls.filter(({ role, head }) => role === 'inspect' && head.includes(' '));
  if (workers.some((worker) => runsOwnCode(worker, state))) return 'scratch_work';
  const suspects = [reporters, workers, askers].find(({ length }) => length > 0) ?? [];
  const call = suspects.length > 1 ? failedTask(suspects, output) : suspects[0];
  return call ? blameWhole(cause, call) : 'unclear';
}

/** The fault lies somewhere inside what the call runs. */
function blameWhole(cause: Cause, call: Call): Blame {
  const { category, subject } = cause;
  const { folder } = call;
  if (subject && ['missing_command', 'missing_module', 'missing_setting'].includes(category)) {
    // Which modules are loaded depends on which files are run.
    const trigger = category === 'missing_module' ? on.onOperands(call) : on.onHead(call);
    const broader = on.onHead(call);
    const identity = [broader, category, subject];
    return {
      call,
      fault: 'inner',
      trigger,
      broader,
      identity,
      cause: toPatternCause(cause, call, { folder }),
    };
  }
  const word = call.words.find((one) => one === subject) ?? quotedValue(cause, call);
  const is_particular = call.operands
    .map((operand) => posix.basename(operand))
    .some((name) => name.length > 1 && mentions(cause.line, name));
  const stands_alone =
    call.role !== 'inspect' && (isSetup(category) || (category === 'other' && !givesVerdict(call)));
  return {
    call,
    fault: word ? 'word' : isOutage(cause.line) ? 'outage' : 'other',
    trigger: word ? on.onWord(call, word) : is_particular ? on.onOperands(call) : on.onHead(call),
    cause: toPatternCause(cause, call, { subject: word, folder, named: false, stands_alone }),
  };
}

/** The value of an option, if the error repeats it: `full` in `--features full`. */
function quotedValue({ line }: Cause, { words }: Call): string | undefined {
  return words.find(
    (word, at) =>
      /^\w[\w-]{2,}$/.test(word) && words[at - 1]?.startsWith('--') && mentions(line, word),
  );
}

/** Code that the plan has just written fails in its own way, which the next plan's won't. */
function runsOwnCode({ script, paths, role }: Call, state: PlanState): boolean {
  return script === '-' || (role === 'work' && paths.some((path) => isCreated(state, path)));
}
