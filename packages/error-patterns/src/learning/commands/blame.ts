import { posix } from 'node:path';
import { isSetup, type Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import { givesVerdict } from '../../steps/programs';
import type { Step } from '../../steps/step';
import * as on from '../../steps/triggers';
import { mentions } from '../mentions';
import { isCreated, type Notes } from '../notes';
import { toPatternCause } from '../pattern-cause';
import { absentPath } from './absent-path';
import { blameNamed, blamePath, type Blame } from './blame-named';
import { failedTask } from './failed-task';
import { whyNoLesson } from './no-lesson';

/** Finds the narrowest part of a command line that its cause points at, or why there is none. */
export function blameCommand(
  cause: Cause,
  steps: Step[],
  output: string,
  notes: Notes,
): Blame | SetAsideReason {
  const absent = absentPath(cause, steps);
  if (absent) return blamePath(cause, absent.step, absent.path, notes);
  const reason = whyNoLesson(cause, steps);
  if (reason) return reason;

  for (const step of steps) {
    const blame = blameNamed(cause, step, notes);
    if (!blame) continue;
    const is_own = step.script !== undefined && isCreated(notes, step.script);
    return is_own && blame !== 'scratch_work' && blame.fault === 'word' ? 'scratch_work' : blame;
  }
  const workers = steps.filter(({ role }) => role === 'work' || role === 'setup');
  const reporters = workers.filter(({ head }) => head.split(/[ /]/).includes(cause.program ?? ''));
  // `git diff` and `docker ps` can fail for a lasting reason; `cat` and `grep` only for their operands.
  const askers = steps.filter(({ role, head }) => role === 'inspect' && head.includes(' '));
  if (workers.some((worker) => runsOwnCode(worker, notes))) return 'scratch_work';
  const suspects = [reporters, workers, askers].find(({ length }) => length > 0) ?? [];
  const step = suspects.length > 1 ? failedTask(suspects, output) : suspects[0];
  return step ? blameWhole(cause, step) : 'unclear';
}

/** The fault lies somewhere inside what the step runs. */
function blameWhole(cause: Cause, step: Step): Blame {
  const { category, subject } = cause;
  const base = { kind: 'command', step } as const;
  const { folder } = step;
  if (subject && ['missing_command', 'missing_module', 'missing_setting'].includes(category)) {
    // Which modules are loaded depends on which files are run.
    const trigger = category === 'missing_module' ? on.onOperands(step) : on.onHead(step);
    const broader = on.onHead(step);
    const identity = [broader, category, subject];
    return {
      ...base,
      fault: 'inner',
      trigger,
      broader,
      identity,
      cause: toPatternCause(cause, step, { folder }),
    };
  }
  const word = step.words.find((one) => one === subject) ?? quotedValue(cause, step);
  const is_particular = step.operands
    .map((operand) => posix.basename(operand))
    .some((name) => name.length > 1 && mentions(cause.line, name));
  const stands_alone =
    step.role !== 'inspect' && (isSetup(category) || (category === 'other' && !givesVerdict(step)));
  return {
    ...base,
    fault: word ? 'word' : 'other',
    trigger: word ? on.onWord(step, word) : is_particular ? on.onOperands(step) : on.onHead(step),
    cause: toPatternCause(cause, step, { subject: word, folder, named: false, stands_alone }),
  };
}

/** The value of an option, if the error repeats it: `full` in `--features full`. */
function quotedValue({ line }: Cause, { words }: Step): string | undefined {
  return words.find(
    (word, at) =>
      /^\w[\w-]{2,}$/.test(word) && words[at - 1]?.startsWith('--') && mentions(line, word),
  );
}

/** Code that the plan has just written fails in its own way, which the next plan's won't. */
function runsOwnCode({ script, paths, role }: Step, notes: Notes): boolean {
  return script === '-' || (role === 'work' && paths.some((path) => isCreated(notes, path)));
}
