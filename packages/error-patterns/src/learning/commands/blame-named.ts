import { posix } from 'node:path';
import type { Cause } from '../../fingerprint';
import type { PatternCause } from '../../model/pattern';
import { isOutside, isSameFile } from '../../steps/place';
import type { Step } from '../../steps/step';
import * as on from '../../steps/triggers';
import type { Sighting } from '../lesson-book';
import { isCreated, type Notes, type OpenFailure } from '../notes';
import { toPatternCause } from '../pattern-cause';
import { misreadSedFlag } from './sed-dialect';

/** The part of an action that a failure is put down to. */
export interface Blame extends Sighting {
  step: Step;
  fault: OpenFailure['fault'];
}

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders)\//;

/** Blames the part of the step that the cause names: its program, a module, a path or a word. */
export function blameNamed(
  cause: Cause,
  step: Step,
  notes: Notes,
): Blame | 'scratch_work' | undefined {
  const misread = misreadSedFlag(cause, step);
  const { category, subject } = misread ? { category: 'unknown_flag', subject: misread } : cause;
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
    cause: toPatternCause(cause, step, { subject, setup: true, ...particulars }),
  });
  const isSubject = (path: string) => isSameFile(tidyPath(path), tidyPath(subject));

  const program = step.programs.find(isSubject);
  if (program && ['missing_command', 'missing_path', 'permission'].includes(category))
    return isCreated(notes, tidyPath(program)) || TEMPORARY.test(program)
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
  if (path && (category === 'missing_path' || category === 'missing_module'))
    return blamePath(cause, step, path, notes);
  // A checker's bare operand, as in `pytest test`, is known for a path only from its error.
  const may_be_word = category !== 'missing_path' || step.job !== undefined;
  if (!may_be_word || ['other', 'permission', 'diagnostic'].includes(category)) return undefined;

  // Scripts and targets belong to a folder; a program's flags and subcommands don't.
  const is_flag = category === 'unknown_flag';
  const folder = is_flag || category === 'unknown_subcommand' ? null : step.folder;
  if (step.head.endsWith(` ${subject}`)) return blame('task', on.onHead(step), { folder });
  // Go's programs print a flag with one dash, however it was typed.
  const word = step.words
    .flatMap(on.withBundledFlags)
    .find((typed) => typed === subject || (is_flag && typed === `-${subject}`));
  if (word === undefined) return undefined;
  const trigger = is_flag ? on.onFlag(step, word) : on.onWord(step, word);
  return blame('word', trigger, { subject: word, folder });
}

export function blamePath(
  cause: Cause,
  step: Step,
  path: string,
  notes: Notes,
): Blame | 'scratch_work' {
  if (isCreated(notes, path)) return 'scratch_work';
  // What lies outside the project, and a script that someone forgot to write, come and go.
  const stands_alone = !isOutside(path) && (path !== step.script || path.includes('/'));
  const particulars = toPatternCause(cause, step, { subject: path, stands_alone });
  const trigger = on.onPath(path);
  return { kind: 'path', fault: 'path', step, trigger, identity: [trigger], cause: particulars };
}

const tidyPath = (path: string) => posix.normalize(path).replace(/(?<=.)\/$/, '');
