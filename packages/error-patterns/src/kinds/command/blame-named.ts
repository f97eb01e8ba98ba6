import { normalize } from 'pathe';
import { withBundledFlags } from '../../calls/typed-words';
import type { Cause } from '../../fingerprint';
import type { PatternCause } from '../../model/pattern';
import { isSameFile } from '../../calls/place';
import type { Call } from '../../calls/call';
import * as on from '../../calls/triggers';
import type { Blame } from '../../engine/kind';
import { isCreated, type PlanState } from '../../engine/plan-state';
import { toPatternCause } from '../../engine/pattern-cause';
import { misreadSedFlag } from './sed-dialect';

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders)\//;

/** Blames the part of the call that the cause names: its program, a module or a word. */
export function blameNamed(
  cause: Cause,
  call: Call,
  state: PlanState,
): Blame | 'scratch_work' | undefined {
  const misread = misreadSedFlag(cause, call);
  const { category, subject } = misread ? { category: 'unknown_flag', subject: misread } : cause;
  if (subject === undefined) return undefined;
  // The project's own scripts and tasks are the same on every machine.
  const is_local =
    category !== 'missing_script' && (call.script === undefined || category === 'missing_command');
  const blame = (
    fault: Blame['fault'],
    trigger: string,
    particulars?: Partial<PatternCause>,
  ): Blame => ({
    fault,
    call,
    trigger,
    identity: [trigger, category],
    cause: toPatternCause(cause, call, {
      subject,
      category,
      setup: true,
      local: is_local,
      ...particulars,
    }),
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

  // A checker's bare operand, as in `pytest test`, is known for a path only from its error.
  const may_be_word = category !== 'missing_path' || call.job !== undefined;
  if (!may_be_word || ['other', 'permission', 'diagnostic'].includes(category)) return undefined;

  // Scripts and targets belong to a folder; a program's flags and subcommands don't.
  const is_flag = category === 'unknown_flag';
  const folder = is_flag || category === 'unknown_subcommand' ? null : call.folder;
  const [start, rest] = `${call.head} `.split(` ${subject} `);
  if (rest !== undefined)
    return blame('task', on.onHead({ ...call, head: `${start} ${subject}` }), { folder });
  // Go's programs print a flag with one dash, however it was typed.
  const word = call.words
    .flatMap(withBundledFlags)
    .find((typed) => typed === subject || (is_flag && typed === `-${subject}`));
  if (word === undefined) return undefined;
  const trigger = is_flag ? on.onFlag(call, word) : on.onWord(call, word);
  return blame('word', trigger, { subject: word, folder });
}

const tidyPath = (path: string) => normalize(path).replace(/(?<=.)\/$/, '');
