import { validate, type ActionInput, type Outcome } from '@hardwon/core-types';
import { withoutGuidance } from '../guidance/format-guidance';
import { has, isWorker, parseCommand, type SimpleCommand } from '../shell';
import { isRefusal } from '../toolchains';
import { failureSchema } from './cause';
import { echoedStatuses } from './echoed-status';
import { showsFailure } from './hidden-failure';
import { outputLines } from './output-lines';

const OPENING_CHARACTERS = 400;

/** Some harnesses give the exit code only as the first line of the output. */
const EXIT_CODE_HEADER = /^Exit code:? (\d+)$/;

const INTERRUPTED = 130;
/** The reader of a pipe had seen enough, as `head` does. */
const BROKEN_PIPE = 141;

/**
 * What became of an action, from its exit code and its output.
 *
 * - `refused`: denied, cancelled, or stopped by our own guidance. It says nothing about the command.
 * - `failed`: also with exit 0, when a pipe or a `;` hid the status of a program that plainly failed.
 * - `ok`: also with exit 1, when that is the answer "no", as from a `grep` that finds nothing.
 * - `unknown`: there is no evidence either way.
 */
export function judgeOutcome(action: Ended): Outcome {
  return outcomeOf({ ...validate(failureSchema, action, 'action'), outcome: action.outcome });
}

type Ended = Pick<ActionInput, 'command' | 'exit_code' | 'output' | 'outcome'>;

/** The same with no validation, for a hook that can't afford to load a schema. */
export function outcomeOf({
  command = '',
  exit_code,
  output: printed = '',
  outcome,
}: Ended): Outcome {
  if (outcome === 'refused') return outcome;
  const output = withoutGuidance(printed);
  const [opening = '', ...next] = outputLines(output.slice(0, OPENING_CHARACTERS)).filter(Boolean);
  const header = EXIT_CODE_HEADER.exec(opening)?.[1];
  const status = exit_code ?? (header === undefined ? undefined : Number(header));
  const isSilent = header === undefined ? opening === '' : next.length === 0;

  if (status === INTERRUPTED) return 'refused';
  const hasFailed =
    status === undefined ? outcome === 'failed' : status !== 0 && status !== BROKEN_PIPE;
  const hasPassed = !hasFailed && (status !== undefined || outcome === 'ok');
  if (!hasPassed && isRefusal(opening)) return 'refused';
  // A hook that denies a call answers with our guidance, in place of the command's output.
  if (!hasPassed && opensWithGuidance(printed) && (isSilent || status === undefined))
    return 'refused';

  const commands = parseCommand(command);
  const shows = (suspects: SimpleCommand[]) => showsFailure(output, suspects, commands);
  if (!hasFailed) {
    if (outcome === 'failed') return outcome;
    if ([...echoedStatuses(commands, output)].some(isFailure)) return 'failed';
    if (!hasPassed) return shows(commands) ? 'failed' : 'unknown';
    return shows(commands.filter(({ status_hidden }) => status_hidden)) ? 'failed' : 'ok';
  }
  if ((status ?? 1) !== 1) return outcome === 'ok' ? outcome : 'failed';

  const last = commands.at(-1);
  if (last && asksQuestion(last) && (isSilent || !commands.some(canFailLine))) {
    if (shows(commands)) return 'failed';
    // After `pytest | grep FAILED` finds nothing, what became of pytest is not known.
    return commands.every((part) => asksQuestion(part) || !isWorker(part)) ? 'ok' : 'unknown';
  }
  // In `grep -q x file && make`, silence most likely means that make never ran.
  if (isSilent && commands.some((part) => asksQuestion(part) && !part.status_hidden))
    return 'unknown';
  return outcome === 'ok' ? outcome : 'failed';
}

const asksQuestion = (command: SimpleCommand) => has('asks', command);

const isFailure = ([command, status]: [SimpleCommand, number]) =>
  ![0, BROKEN_PIPE].includes(status) && !(status === 1 && asksQuestion(command));

function canFailLine(command: SimpleCommand): boolean {
  return !command.status_hidden && isWorker(command) && !asksQuestion(command);
}

function opensWithGuidance(output: string): boolean {
  const [first = ''] = output.trimStart().split('\n', 1);
  return withoutGuidance(first) !== first;
}
