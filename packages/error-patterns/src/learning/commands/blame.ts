import { posix } from 'node:path';
import { isSetup, type Cause } from '../../fingerprint';
import type { PatternCause } from '../../model/pattern';
import type { SetAsideReason } from '../../model/report';
import { isOutside, isSameFile } from '../../steps/place';
import { VERDICT_JOBS } from '../../steps/programs';
import type { Step } from '../../steps/step';
import * as on from '../../steps/triggers';
import type { Sighting } from '../lesson-book';
import { isCreated, type Notes, type OpenFailure } from '../notes';

import { toPatternCause } from '../pattern-cause';
import { absentPath } from './absent-path';

/** The part of an action that a failure is put down to. */
export interface Blame extends Sighting {
  step: Step;
  fault: OpenFailure['fault'];
}

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders)\//;

/** Finds the narrowest part of a command line that its cause points at, or why there is none. */
export function blameCommand(cause: Cause, steps: Step[], notes: Notes): Blame | SetAsideReason {
  if (cause.category === 'test') return 'red_test';
  const absent = absentPath(cause, steps);
  if (absent) return blamePath(cause, absent.step, absent.path, notes);
  if (cause.category === 'diagnostic') return 'compile_error';
  if (cause.category === 'unknown') return 'unclear';

  for (const step of steps) {
    const blame = blameNamed(cause, step, notes);
    if (!blame) continue;
    const ownScript = step.script !== undefined && isCreated(notes, step.script);
    return ownScript && blame !== 'scratch_work' && blame.fault === 'word' ? 'scratch_work' : blame;
  }
  const workers = steps.filter(({ role }) => role === 'work' || role === 'setup');
  const reporters = workers.filter(({ head }) => head.split(/[ /]/).includes(cause.program ?? ''));
  // `git diff` and `docker ps` can fail for a lasting reason; `cat` and `grep` only for their operands.
  const askers = steps.filter(({ role, head }) => role === 'inspect' && head.includes(' '));
  const [step, rival] = [reporters, workers, askers].find(({ length }) => length > 0) ?? [];
  if (workers.some((worker) => runsOwnCode(worker, notes))) return 'scratch_work';
  return step && !rival ? blameWhole(cause, step) : 'unclear';
}

export function blamePath(
  cause: Cause,
  step: Step,
  path: string,
  notes: Notes,
): Blame | SetAsideReason {
  if (isCreated(notes, path)) return 'scratch_work';
  // What lies outside the project, and a script that someone forgot to write, come and go.
  const stands_alone = !isOutside(path) && (path !== step.script || path.includes('/'));
  const particulars = toPatternCause(cause, step, { subject: path, stands_alone });
  const trigger = on.onPath(path);
  return { kind: 'path', fault: 'path', step, trigger, identity: [trigger], cause: particulars };
}

/** The cause's subject is something that the step itself spells out. */
function blameNamed(cause: Cause, step: Step, notes: Notes): Blame | 'scratch_work' | undefined {
  const { category, subject } = cause;
  if (subject === undefined) return undefined;
  const blame = (
    fault: Blame['fault'],
    trigger: string,
    particulars?: Partial<PatternCause>,
  ): Blame => ({
    kind: 'command',
    fault,
    step,
    trigger,
    identity: [trigger, category],
    cause: toPatternCause(cause, step, particulars),
  });
  const isSubject = (path: string) => isSameFile(posix.normalize(path), posix.normalize(subject));

  const program = step.programs.find(isSubject);
  if (program && ['missing_command', 'missing_path', 'permission'].includes(category))
    return isCreated(notes, posix.normalize(program)) || TEMPORARY.test(program)
      ? 'scratch_work'
      : blame('program', on.onProgram(program));

  const module = step.modules.find((name) =>
    name.endsWith(` ${subject.replace(/\.__main__$/, '')}`),
  );
  if (module && category === 'missing_module')
    return isCreated(notes, subject) || isCreated(notes, `${subject}.py`)
      ? 'scratch_work'
      : blame('program', on.onModule(module));

  const path = step.paths.find(isSubject);
  if (path && (category === 'missing_path' || category === 'missing_module')) {
    const found = blamePath(cause, step, path, notes);
    return typeof found === 'string' ? 'scratch_work' : found;
  }
  if (category === 'missing_path' || category === 'other' || category === 'permission')
    return undefined;

  // Scripts and targets belong to a folder; a program's flags and subcommands don't.
  const folder =
    category === 'unknown_flag' || category === 'unknown_subcommand' ? null : step.folder;
  if (step.head.endsWith(` ${subject}`)) return blame('task', on.onHead(step), { folder });
  if (step.words.flatMap(on.withBundledFlags).includes(subject))
    return blame(
      'word',
      category === 'unknown_flag' ? on.onFlag(step, subject) : on.onWord(step, subject),
      { folder },
    );
  return undefined;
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
  const word = step.words.find((one) => one === subject);
  const stands_alone =
    step.role !== 'inspect' && (isSetup(category) || !VERDICT_JOBS.includes(step.job ?? ''));
  return {
    ...base,
    fault: word ? 'word' : 'other',
    trigger: word ? on.onWord(step, word) : on.onHead(step),
    cause: toPatternCause(cause, step, { folder, named: false, stands_alone }),
  };
}

/** Code that the plan has just written fails in its own way, which the next plan's won't. */
function runsOwnCode({ script, paths, role }: Step, notes: Notes): boolean {
  return script === '-' || (role === 'work' && paths.some((path) => isCreated(notes, path)));
}
