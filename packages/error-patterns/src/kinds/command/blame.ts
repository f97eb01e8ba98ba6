import { basename, dirname } from 'pathe';
import { isSetup, type Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import { givesVerdict } from '../../calls/programs';
import type { Call } from '../../calls/call';
import * as on from '../../calls/triggers';
import { mentions } from '../../match/mentions';
import { isCreated, type PlanState } from '../../engine/plan-state';
import { toPatternCause } from '../../engine/pattern-cause';
import type { Blame } from '../../engine/kind';
import { withoutVolatile } from '../../fingerprint/particulars';
import { is, isLine } from '../../toolchains';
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
  const lookers = calls.filter(({ role, key }) => role !== 'neutral' || key === cause.program);
  const speakers = lookers.filter(({ key }) => key.split(' ')[0] === cause.program);
  if (workers.some((worker) => runsOwnCode(worker, state))) return 'scratch_work';
  const suspects = [reporters, speakers, workers, lookers].find(({ length }) => length > 0) ?? [];
  const call = suspects.length > 1 ? failedTask(suspects, output) : suspects[0];
  // An edit that misses is no fault of the program that made it.
  const missed = call?.edits.some(({ before }) => before !== undefined) && !speakers.includes(call);
  return call && !missed ? blameWhole(cause, call) : 'unclear';
}

/** The fault lies somewhere inside what the call runs. */
function blameWhole(cause: Cause, call: Call): Blame {
  const { category, subject } = cause;
  const { folder } = call;
  if (subject && ['missing_command', 'missing_module', 'missing_setting'].includes(category)) {
    // Which modules are loaded depends on which files are run.
    const trigger = category === 'missing_module' ? on.onOperands(call) : on.onHead(call);
    const broader = on.isInterpreted(call) ? on.onAnyUse(call) : on.onHead(call);
    const identity = [broader, category, subject];
    return {
      call,
      fault: 'inner',
      trigger,
      broader,
      identity,
      cause: toPatternCause(cause, call, { folder, local: true }),
    };
  }
  const word = call.words.find((one) => one === subject) ?? quotedValue(cause, call);
  // A failure that names an operand, or that reached for a host, says nothing of other operands.
  const names = call.operands.map((operand) => basename(operand)).filter((name) => name.length > 1);
  const is_particular =
    names.some((name) => mentions(cause.line, name)) ||
    call.operands.some((one) => one.includes('://') || (subject && one.startsWith(`${subject}/`)));
  const passing = isLine('passing', cause.line);
  const does_work = call.role === 'work' || call.role === 'setup';
  const stands_alone =
    does_work && !passing && (isSetup(category) || (category === 'other' && !givesVerdict(call)));
  return {
    call,
    fault: word ? 'word' : isOutage(cause.line) ? 'outage' : 'other',
    trigger: word ? on.onWord(call, word) : is_particular ? on.onOperands(call) : on.onHead(call),
    broader: broaden(call, word !== undefined || is_particular),
    identity: identityOf(cause, call),
    cause: toPatternCause(cause, call, {
      subject: word ?? null,
      folder,
      named: false,
      stands_alone,
    }),
  };
}

const programOf = ({ key }: Call) => key.split(' ')[0] ?? '';

/** What to warn of once calls that differ have failed alike. A runner's tasks have nothing in common. */
function broaden(call: Call, of_operands: boolean): string | undefined {
  if (of_operands && !on.isInterpreted(call)) return on.onHead(call);
  return is('task_runner', programOf(call)) ? undefined : on.onAnyUse(call);
}

/** Fewer words than this, as in "Error: failed", may be any program's for any reason. */
const TELLING_WORDS = 5;

/** The error without the words that the call gave it. One that says much is the same under any program. */
function identityOf({ signature, line, category }: Cause, call: Call): string[] {
  const given = new Set(
    [...call.operands, ...call.head.split(' ').slice(1)]
      .flatMap((word) => [word, basename(word), dirname(word)])
      .map(withoutVolatile),
  );
  const error = signature
    .split(/[\s'|]+/)
    .map((word) => word.replace(/[.,:]$/, ''))
    .filter((word) => !given.has(word));
  const says_much = category !== 'unknown' && line.split(' ').length >= TELLING_WORDS;
  return [says_much ? '' : line === '' ? call.head : on.onAnyUse(call), error.join(' ')];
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
