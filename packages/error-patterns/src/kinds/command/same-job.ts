import { basename } from 'pathe';
import type { Call } from '../../calls/call';
import { isProbe, VERDICT_JOBS } from '../../calls/programs';
import { isNearName } from '../../match/likeness';
import { mentions } from '../../match/mentions';
import { jobsIn, words } from '../../toolchains';
import {
  changedPiece,
  isName,
  isOperand,
  valuesOf,
  type Difference,
  type FailedCall,
} from './difference';

/** A `guess` is taught only when several plans agree on it. */
export type Certainty = 'sure' | 'guess' | undefined;

/** An agent that mends a call does so at once. A later one of the same tool has another purpose. */
const PROMPT_ATTEMPTS = 3;
/** With more words changed than this, it is another command. */
const MOST_CHANGED = { removed: 3, added: 5 };
/** What an agent runs to find out why a call failed, or to get ready for another try. */
const LOOKS = words(
  'ls list ps get show view describe inspect status log logs diff info help version whoami ' +
    'check validate verify doctor plan preview search config context',
);
const PREPARES = words('init setup install login auth fetch pull update sync up start generate');
/** They change what a call prints. If it then works, it would have anyway. */
const CHATTER =
  /^(?:-v+|--verbose|--debug|--trace|--stacktrace|--log-?level=?|--(?:no-)?colou?r=?|DEBUG=|RUST_BACKTRACE=)$/;

const programOf = ({ key }: Call) => basename(key.split(' ')[0] ?? '');
const taskOf = ({ key }: Call) => key.split(' ').slice(1).join(' ');
const when = (condition: boolean, certainty: Certainty = 'sure') =>
  condition ? certainty : undefined;

/** Whether `next`, which worked, did what the failed call was meant to do. */
export function sameJob(failure: FailedCall, next: Call, difference: Difference): Certainty {
  const { call, fault } = failure;
  if (next.via !== call.via || (next.role === 'neutral' && next.key !== call.key)) return undefined;
  if (next.key === call.key) return sameCommand(failure, next, difference);
  if (next.script === '-' && fault !== 'program') return undefined;
  return (
    relaunched(failure, next, difference) ??
    (programOf(call) === programOf(next) ? otherTask : otherProgram)(failure, next, difference)
  );
}

function isSmall({ attempts }: FailedCall, { removed, added }: Difference): boolean {
  const fits = removed.length <= MOST_CHANGED.removed && added.length <= MOST_CHANGED.added;
  return fits && attempts < PROMPT_ATTEMPTS;
}

function sameCommand(failure: FailedCall, next: Call, difference: Difference): Certainty {
  const { call, fault, subject, attempts } = failure;
  if (next.role !== call.role) return undefined;
  const [lost = [], gained = []] = [difference.removed, difference.added].map((tokens) =>
    valuesOf(tokens.filter((token) => isOperand(token) && !token.leads)),
  );
  const same_operands =
    call.operands.length === 0 || call.operands.some((one) => next.operands.includes(one));
  if (fault === 'word' && failure.named && subject?.startsWith('-'))
    return when(same_operands || attempts < PROMPT_ATTEMPTS);
  // The operands weren't at fault, so a call with others shows as well what was.
  if (fault === 'program' || fault === 'task' || fault === 'inner')
    return when(call.role === 'work' || same_operands);

  const changed = [...difference.removed, ...difference.added];
  if (!isSmall(failure, difference)) return undefined;
  if (changed.length > 0 && changed.every((one) => CHATTER.test((one.owner ?? one).value)))
    return undefined;
  // Running fewer tests, or others, is seldom a way to run these.
  if (call.job === 'test' && fault === 'other' && gained.length > 0)
    return when(lost.length === 0, 'guess');
  const only_narrows = gained.length > 0 && call.operands.length > 0 && !changed.some(isName);
  if (lost.length === 0) return only_narrows ? 'guess' : 'sure';
  const [from = '', to = ''] = changedPiece(difference) ?? [lost[0], gained[0]];
  // Words that were joined into one, or that a redirect had cut short.
  if (gained.length === 1 && to.startsWith(from) && /^[^\w./:-]/.test(to.slice(from.length)))
    return 'sure';
  if (lost.length > 1) return undefined;
  if (gained.length > 1 || changed.some(isName))
    return when(
      difference.removed.every(({ owner }) => owner),
      'guess',
    );
  if (fault === 'word' && !mentions(lost[0] ?? '', subject ?? '')) return undefined;
  if (isAkin(from, to)) return fault === 'word' ? 'sure' : 'guess';
  if (fault === 'word' && difference.removed[0]?.owner) return when(attempts === 0);
  // One package is no stand-in for another.
  return when(attempts === 0 && call.role !== 'setup' && !changesPurpose(from, to), 'guess');
}

/** The same command, with a wrapper put before it or taken away. */
function relaunched(failure: FailedCall, next: Call, { before, after }: Difference): Certainty {
  const { call, subject, attempts } = failure;
  const [was, is] = [valuesOf(before), valuesOf(after)];
  const endsWith = (long: string[], short: string[]) =>
    long.slice(-short.length).join(' ') === short.join(' ');
  if (was.length > is.length && endsWith(was, is))
    return when(call.role !== 'setup' || next.role === 'setup');
  // The wrapper named the program that it doesn't know, so any use of that program will do.
  if (failure.fault === 'task' && is[0] === subject && was.indexOf(subject) === 1) return 'sure';
  const wraps = is.length > was.length && endsWith(is, was) && next.role === 'work';
  // After a lone word, such as `jq`, the rest may as well be a command about it.
  return when(wraps && attempts < PROMPT_ATTEMPTS, call.typed.length > 1 ? 'sure' : 'guess');
}

/** Another script, target or subcommand of the same program. */
function otherTask(failure: FailedCall, next: Call, difference: Difference): Certainty {
  const { call, fault, suggestion = '', attempts } = failure;
  const from = taskOf(call);
  // The new word may not look like a task, as `run` and `user@host` don't.
  const to =
    taskOf(next) ||
    (difference.removed.length === 1 && fault !== 'task'
      ? valuesOf(difference.added).join(' ')
      : '');
  // One script, found by another path, does another job when given another task.
  if (fault === 'program') return when(from === taskOf(next));
  // A script that wanted an argument, or a flag that was moved past the subcommand.
  if (
    difference.removed.length === 0 &&
    (from === '' || to === '' || difference.added.length === 0)
  )
    return when(
      isSmall(failure, difference) && (fault === 'word' || (!LOOKS.has(to) && !PREPARES.has(to))),
    );
  if (to === '') return when(fault === 'task' && call.job !== undefined && call.job === next.job);
  if (fault === 'task') {
    if (isAkin(from, to) || mentions(suggestion, to)) return 'sure';
    if (call.job && next.job && next.role === 'work') return when(isSameJob(call.job, next.job));
    return when(attempts === 0 && !next.job && !changesPurpose(from, to), 'guess');
  }
  if (!isSmall(failure, difference)) return undefined;
  if (fault === 'word' && from === '') return 'guess';
  const only_task = difference.removed.every(({ leads }) => leads);
  const same_purpose =
    next.role === call.role && next.job === call.job && (!!call.job || !changesPurpose(from, to));
  return when(only_task && (isAkin(from, to) || (attempts === 0 && same_purpose)), 'guess');
}

function otherProgram(failure: FailedCall, next: Call, difference: Difference): Certainty {
  const { call, fault, suggestion, attempts } = failure;
  const { removed, added } = difference;
  const is_named = fault === 'program' || fault === 'task' || fault === 'inner';
  const keeps_operands = removed.every((token) => token.leads || !isOperand(token));
  const [was = '', is = ''] = [removed, added].map((tokens) =>
    valuesOf(tokens.filter(({ leads }) => leads)).join(''),
  );
  if (suggestion && next.programs.includes(suggestion)) return 'sure';
  // `docker compose` for `docker-compose`.
  if (was && isNearName(was, is) && (keeps_operands || next.role === call.role)) return 'sure';
  if (call.job && next.job) {
    // Looking and installing are jobs only together with what is looked at or installed.
    const fits =
      call.role === 'work' ||
      (keeps_operands && (call.role !== 'setup' || call.operands.length === next.operands.length));
    return when(call.job === next.job && fits, is_named || keeps_operands ? 'sure' : 'guess');
  }
  if (taskOf(call) !== '' && taskOf(call) === taskOf(next) && keeps_operands)
    return is_named ? 'sure' : 'guess';
  // A program that takes nothing, such as `nproc`, has nothing to share with its stand-in.
  const is_bare =
    !isProbe(next) &&
    fault === 'program' &&
    call.operands.length === 0 &&
    taskOf(call) + taskOf(next) === '';
  const shares = is_bare || difference.before.some((token) => !token.changed && !isName(token));
  const names_it = next.operands.includes(programOf(call));
  const is_like =
    !next.job &&
    !names_it &&
    (next.role === call.role ||
      (is_named &&
        (next.role === 'work' ? call.role === 'inspect' : next.role === 'inspect' && !call.job)));
  return when(
    is_like && shares && keeps_operands && attempts === 0 && isSmall(failure, difference),
    'guess',
  );
}

/** A misspelling, a longer name such as `db:migrate`, or an abbreviation such as `ls`. */
function isAkin(from: string, to: string): boolean {
  const [short = '', long = ''] = [from, to].sort((a, b) => a.length - b.length);
  if (short === '') return false;
  const letters = new RegExp(`^${[...short.replace(/\W/g, '').slice(0, 4)].join('.*')}`);
  const abbreviates =
    short.length > 1 && short.length <= 4 && /^[a-z]+$/.test(short + long) && letters.test(long);
  return (
    abbreviates ||
    isNearName(from, to) ||
    long.split(/[:_/@ -]/).includes(short) ||
    (from.length > 2 && to.endsWith(from))
  );
}

/** Whether the second word is for looking, for getting ready, or for another job than the first. */
function changesPurpose(from: string, to: string): boolean {
  const purposeOf = (word: string) =>
    LOOKS.has(word) ? 'look' : PREPARES.has(word) ? 'prepare' : jobsIn(word)[0];
  const purpose = purposeOf(to.split(' ').at(-1) ?? '');
  return purpose !== undefined && purpose !== purposeOf(from.split(' ').at(-1) ?? '');
}

/** `check` and `verify` may stand for any check but a build. */
function isSameJob(...jobs: [string, string]): boolean {
  const are_checks = jobs.every((job) => job !== 'build' && VERDICT_JOBS.includes(job));
  return jobs[0] === jobs[1] || (are_checks && jobs.includes('check'));
}
