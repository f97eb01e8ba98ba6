import { posix } from 'node:path';
import type { Cause } from '../../fingerprint';
import type { PatternCause } from '../../model/pattern';
import { isOutside, isSameFile } from '../../calls/place';
import type { Call } from '../../calls/call';
import * as on from '../../calls/triggers';
import type { Failure } from '../../engine/recorder';
import { isCreated, type PlanState, type OpenFailure } from '../../engine/plan-state';
import { toPatternCause } from '../../engine/pattern-cause';
import { misreadSedFlag } from './sed-dialect';

/** The part of an action that a failure is put down to. */
export interface Blame extends Failure {
  call: Call;
  fault: OpenFailure['fault'];
}

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders)\//;

/** Blames the part of the call that the cause names: its program, a module, a path or a word. */
export function blameNamed(
  cause: Cause,
  call: Call,
  state: PlanState,
): Blame | 'scratch_work' | undefined {
  const misread = misreadSedFlag(cause, call);
  const { category, subject } = misread ? { category: 'unknown_flag', subject: misread } : cause;
  if (subject === undefined) return undefined;
  const blame = (
    fault: Blame['fault'],
    trigger: string,
    particulars?: Partial<PatternCause>,
  ): Blame => ({
    kind: 'command',
    fault,
    call,
    trigger,
    identity: [trigger, category],
    cause: toPatternCause(cause, call, { subject, setup: true, ...particulars }),
  });
  const isSubject = (path: string) => isSameFile(tidyPath(path), tidyPath(subject));

  const program = call.programs.find(isSubject);
  if (program && ['missing_command', 'missing_path', 'permission'].includes(category))
    return isCreated(state, tidyPath(program)) || TEMPORARY.test(program)
      ? 'scratch_work'
      : blame('program', on.onProgram(program));

  const module = call.modules.find((name) =>
    name.endsWith(` ${subject.replace(/\.__main__$/, '')}`),
  );
  if (module && category === 'missing_module')
    return isCreated(state, subject) || isCreated(state, `${subject}.py`)
      ? 'scratch_work'
      : blame('program', on.onModule(module));

  const path = call.paths.find(isSubject);
  if (path && (category === 'missing_path' || category === 'missing_module'))
    return blamePath(cause, call, path, state);
  // A checker's bare operand, as in `pytest test`, is known for a path only from its error.
  const may_be_word = category !== 'missing_path' || call.job !== undefined;
  if (!may_be_word || ['other', 'permission', 'diagnostic'].includes(category)) return undefined;

  // Scripts and targets belong to a folder; a program's flags and subcommands don't.
  const is_flag = category === 'unknown_flag';
  const folder = is_flag || category === 'unknown_subcommand' ? null : call.folder;
  if (call.head.endsWith(` ${subject}`)) return blame('task', on.onHead(call), { folder });
  // Go's programs print a flag with one dash, however it was typed.
  const word = call.words
    .flatMap(on.withBundledFlags)
    .find((typed) => typed === subject || (is_flag && typed === `-${subject}`));
  if (word === undefined) return undefined;
  const trigger = is_flag ? on.onFlag(call, word) : on.onWord(call, word);
  return blame('word', trigger, { subject: word, folder });
}

export function blamePath(
  cause: Cause,
  call: Call,
  path: string,
  state: PlanState,
): Blame | 'scratch_work' {
  if (isCreated(state, path)) return 'scratch_work';
  // What lies outside the project, and a script that someone forgot to write, come and go.
  const stands_alone = !isOutside(path) && (path !== call.script || path.includes('/'));
  const particulars = toPatternCause(cause, call, { subject: path, stands_alone });
  const trigger = on.onPath(path);
  return { kind: 'path', fault: 'path', call, trigger, identity: [trigger], cause: particulars };
}

const tidyPath = (path: string) => posix.normalize(path).replace(/(?<=.)\/$/, '');
