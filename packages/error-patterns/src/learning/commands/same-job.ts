import { posix } from 'node:path';
import { VERDICT_JOBS } from '../../steps/programs';
import type { Step } from '../../steps/step';
import { isNearName } from '../likeness';
import type { OpenFailure } from '../notes';
import { mentions } from '../mentions';

/** An agent that mends a call does so at once. A later one of the same tool has another purpose. */
const PROMPT_ATTEMPTS = 3;

/** Whether `next`, which worked, did what the failed step was meant to do. */
export function doesSameJob(failure: OpenFailure, next: Step): boolean {
  const { step, fault, subject, attempts, suggestion } = failure;
  if (next.via !== step.via || next.role === 'neutral') return false;
  if (next.script === '-') return fault === 'program' && afterProgram(step) === afterProgram(next);
  if (step.via === 'tool') return attempts < PROMPT_ATTEMPTS && isMendedCall(step, next, subject);
  if (next.key === step.key) {
    if (next.role !== step.role) return false;
    if (fault === 'word') return isMendedWord(failure, next);
    // The same thing, launched in another way or in another place. Where the fault is unknown, it
    // may lie in the operands, so a call with others shows nothing.
    const is_blameless = step.role === 'work' && fault !== 'other' && fault !== 'outage';
    return is_blameless || step.operands.length === 0 || sharesOperand(step, next);
  }
  if (fault === 'task' && runnerOf(step) === runnerOf(next)) return isIntendedTask(failure, next);
  if (next.role !== step.role) return false;
  if (suggestion && next.programs.includes(suggestion)) return true;
  if (fault === 'program' && isRespelled(step, next)) return true;
  // A script that wanted an argument.
  if (fault === 'other' && step.script !== undefined && next.text.startsWith(`${step.text} `))
    return attempts < PROMPT_ATTEMPTS;

  // Looking and installing are jobs only together with what is looked at or installed.
  if (step.role !== 'work')
    return (
      step.job !== undefined &&
      step.job === next.job &&
      step.operands.join() === next.operands.join()
    );
  // One script, found by another path, does another job when given another task.
  if (fault === 'program' && runnerOf(step) === runnerOf(next))
    return taskOf(step) === taskOf(next);
  if (step.job && next.job) return step.job === next.job;
  if (fault !== 'program' && fault !== 'task') return false;
  if (taskOf(step) !== '' && taskOf(step) === taskOf(next)) return true;
  return attempts < PROMPT_ATTEMPTS && !next.job && sharesOperand(step, next);
}

/** The very next task given to the same runner. Its name says nothing, so it may be unrelated. */
export function isSecondGuess({ step, fault, attempts }: OpenFailure, next: Step): boolean {
  const is_task = next.role === 'work' && runnerOf(step) === runnerOf(next) && taskOf(next) !== '';
  return fault === 'task' && attempts === 0 && is_task && !next.job;
}

const afterProgram = ({ text }: Step) => text.replace(/^\S+/, '');
const runnerOf = ({ key }: Step) => posix.basename(key.split(' ')[0] ?? '');
const taskOf = ({ key }: Step) => key.split(' ').slice(1).join(' ');

/** Another script, target or subcommand of the program that didn't know the first. */
function isIntendedTask({ step, suggestion = '' }: OpenFailure, next: Step): boolean {
  const [missing, tried] = [taskOf(step), taskOf(next)];
  if (tried === '') return step.job !== undefined && step.job === next.job;
  const contains =
    tried.split(/[:_-]/).includes(missing) || (missing.length > 2 && tried.endsWith(missing));
  if (contains || isNearName(missing, tried) || mentions(suggestion, tried)) return true;
  if (next.role !== 'work' || !step.job || !next.job) return false;
  return step.job === next.job || isGeneralCheck(step.job, next.job);
}

function sharesOperand(step: Step, next: Step): boolean {
  const file = (operand: string) => posix.normalize(operand.split('::')[0] ?? '');
  if (step.operands.length > 0 && step.operands.join() === next.operands.join()) return true;
  return step.operands.some(
    (one) => one.length > 1 && next.operands.some((other) => file(one) === file(other)),
  );
}

/** The same line but for its program's spelling: `docker compose` for `docker-compose`. */
function isRespelled(step: Step, next: Step): boolean {
  const [program = ''] = step.text.split(' ');
  const rest = afterProgram(step);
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
function isMendedWord({ step, subject, attempts }: OpenFailure, next: Step): boolean {
  if (subject?.startsWith('-'))
    return (
      sharesOperand(step, next) ||
      (step.role !== 'inspect' && attempts < PROMPT_ATTEMPTS) ||
      step.operands.length === 0
    );
  if (subject && next.operands.includes(subject)) return true;
  const added = next.operands.filter((operand) => !step.operands.includes(operand));
  if (subject && added.some((operand) => isNearName(subject, operand) || operand.includes(subject)))
    return true;
  // One package is no stand-in for another, unless their names are akin.
  const akin = subject?.split(/[-_@/]/).some((part) => part.length > 3 && added[0]?.includes(part));
  if (step.role === 'setup' && !akin) return false;
  return attempts === 0 && added.length === 1 && next.operands.length === step.operands.length;
}

/** The same call but for a few arguments, or the same arguments given to another tool. */
function isMendedCall(step: Step, next: Step, subject: string | null): boolean {
  const kept = step.operands.filter((operand) => next.operands.includes(operand));
  if (next.head !== step.head)
    return (
      next.role === 'work' &&
      isNearName(step.head, next.head) &&
      kept.length === step.operands.length
    );
  return subject !== null || kept.length >= step.operands.length - 1;
}
