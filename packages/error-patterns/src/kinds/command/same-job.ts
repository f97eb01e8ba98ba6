import { posix } from 'node:path';
import { VERDICT_JOBS } from '../../calls/programs';
import type { Call } from '../../calls/call';
import { isNearName } from '../../match/likeness';
import type { OpenFailure } from '../../engine/plan-state';
import { mentions } from '../../match/mentions';

/** An agent that mends a call does so at once. A later one of the same tool has another purpose. */
const PROMPT_ATTEMPTS = 3;

/** Whether `next`, which worked, did what the failed call was meant to do. */
export function doesSameJob(failure: OpenFailure, next: Call): boolean {
  const { call, fault, subject, attempts, suggestion } = failure;
  if (next.via !== call.via || next.role === 'neutral') return false;
  if (next.script === '-') return fault === 'program' && afterProgram(call) === afterProgram(next);
  if (call.via === 'tool') return attempts < PROMPT_ATTEMPTS && isMendedCall(call, next, subject);
  if (next.key === call.key) {
    if (next.role !== call.role) return false;
    if (fault === 'word') return isMendedWord(failure, next);
    // The same thing, launched in another way or in another place. Where the fault is unknown, it
    // may lie in the operands, so a call with others shows nothing.
    const is_blameless = call.role === 'work' && fault !== 'other' && fault !== 'outage';
    return is_blameless || call.operands.length === 0 || sharesOperand(call, next);
  }
  if (fault === 'task' && runnerOf(call) === runnerOf(next)) return isIntendedTask(failure, next);
  if (next.role !== call.role) return false;
  if (suggestion && next.programs.includes(suggestion)) return true;
  if (fault === 'program' && isRespelled(call, next)) return true;
  // A script that wanted an argument.
  if (fault === 'other' && call.script !== undefined && next.text.startsWith(`${call.text} `))
    return attempts < PROMPT_ATTEMPTS;

  // Looking and installing are jobs only together with what is looked at or installed.
  if (call.role !== 'work')
    return (
      call.job !== undefined &&
      call.job === next.job &&
      call.operands.join() === next.operands.join()
    );
  // One script, found by another path, does another job when given another task.
  if (fault === 'program' && runnerOf(call) === runnerOf(next))
    return taskOf(call) === taskOf(next);
  if (call.job && next.job) return call.job === next.job;
  if (fault !== 'program' && fault !== 'task') return false;
  if (taskOf(call) !== '' && taskOf(call) === taskOf(next)) return true;
  return attempts < PROMPT_ATTEMPTS && !next.job && sharesOperand(call, next);
}

/** The very next task given to the same runner. Its name says nothing, so it may be unrelated. */
export function isSecondGuess({ call, fault, attempts }: OpenFailure, next: Call): boolean {
  const is_task = next.role === 'work' && runnerOf(call) === runnerOf(next) && taskOf(next) !== '';
  return fault === 'task' && attempts === 0 && is_task && !next.job;
}

const afterProgram = ({ text }: Call) => text.replace(/^\S+/, '');
const runnerOf = ({ key }: Call) => posix.basename(key.split(' ')[0] ?? '');
const taskOf = ({ key }: Call) => key.split(' ').slice(1).join(' ');

/** Another script, target or subcommand of the program that didn't know the first. */
function isIntendedTask({ call, suggestion = '' }: OpenFailure, next: Call): boolean {
  const [missing, tried] = [taskOf(call), taskOf(next)];
  if (tried === '') return call.job !== undefined && call.job === next.job;
  const contains =
    tried.split(/[:_-]/).includes(missing) || (missing.length > 2 && tried.endsWith(missing));
  if (contains || isNearName(missing, tried) || mentions(suggestion, tried)) return true;
  if (next.role !== 'work' || !call.job || !next.job) return false;
  return call.job === next.job || isGeneralCheck(call.job, next.job);
}

function sharesOperand(call: Call, next: Call): boolean {
  const file = (operand: string) => posix.normalize(operand.split('::')[0] ?? '');
  if (call.operands.length > 0 && call.operands.join() === next.operands.join()) return true;
  return call.operands.some(
    (one) => one.length > 1 && next.operands.some((other) => file(one) === file(other)),
  );
}

/** The same line but for its program's spelling: `docker compose` for `docker-compose`. */
function isRespelled(call: Call, next: Call): boolean {
  const [program = ''] = call.text.split(' ');
  const rest = afterProgram(call);
  const other = next.text.slice(0, next.text.length - rest.length).replace(' ', '');
  return next.text.endsWith(rest) && isNearName(program, other);
}

/** `check` and `verify` may stand for any of the others. */
function isGeneralCheck(...jobs: string[]): boolean {
  return (
    jobs.includes('check') && jobs.every((job) => job !== 'build' && VERDICT_JOBS.includes(job))
  );
}

/** The same program without the flag at fault, or with a like operand in place of the one at fault. */
function isMendedWord({ call, subject, attempts }: OpenFailure, next: Call): boolean {
  if (subject?.startsWith('-'))
    return (
      sharesOperand(call, next) ||
      (call.role !== 'inspect' && attempts < PROMPT_ATTEMPTS) ||
      call.operands.length === 0
    );
  if (subject && next.operands.includes(subject)) return true;
  const added = next.operands.filter((operand) => !call.operands.includes(operand));
  if (subject && added.some((operand) => isNearName(subject, operand) || operand.includes(subject)))
    return true;
  // One package is no stand-in for another, unless their names are akin.
  const akin = subject?.split(/[-_@/]/).some((part) => part.length > 3 && added[0]?.includes(part));
  if (call.role === 'setup' && !akin) return false;
  return attempts === 0 && added.length === 1 && next.operands.length === call.operands.length;
}

/** The same call but for a few arguments, or the same arguments given to another tool. */
function isMendedCall(call: Call, next: Call, subject: string | null): boolean {
  const kept = call.operands.filter((operand) => next.operands.includes(operand));
  if (next.head !== call.head)
    return (
      next.role === 'work' &&
      isNearName(call.head, next.head) &&
      kept.length === call.operands.length
    );
  return subject !== null || kept.length >= call.operands.length - 1;
}
