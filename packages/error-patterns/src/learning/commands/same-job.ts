import { posix } from 'node:path';
import { VERDICT_JOBS } from '../../steps/programs';
import type { Step } from '../../steps/step';
import { isNearName } from '../likeness';
import type { OpenFailure } from '../notes';
import { mentions } from '../precautions';

/** An agent that mends a call does so at once. A later one of the same tool has another purpose. */
const PROMPT_ATTEMPTS = 3;

/** Whether `next`, which worked, did what the failed step was meant to do. */
export function doesSameJob(failure: OpenFailure, next: Step): boolean {
  const { step, fault, subject, attempts } = failure;
  if (next.via !== step.via || next.role === 'neutral' || next.script === '-') return false;
  if (step.via === 'tool') return attempts < PROMPT_ATTEMPTS && isMendedCall(step, next, subject);
  if (failure.suggestion && next.role === step.role && mentions(next.text, failure.suggestion))
    return true;

  const shares = step.operands.some((operand) =>
    next.operands.some((other) => isSameOperand(operand, other)),
  );
  if (next.key === step.key) {
    if (fault === 'word') return isMendedWord(failure, next, shares);
    // The same thing, launched in another way or in another place.
    return (
      next.role === step.role && (shares || step.role === 'work' || step.operands.length === 0)
    );
  }
  if (next.role !== step.role) return false;
  const [runner = '', ...task] = step.key.split(' ');
  const [next_runner = '', ...next_task] = next.key.split(' ');
  const same_operands = step.operands.join() === next.operands.join();

  // Looking and installing are jobs only together with what is looked at or installed.
  if (step.role !== 'work') return step.job !== undefined && step.job === next.job && same_operands;
  if (fault === 'task' && runner === next_runner && isNearName(task.join(), next_task.join()))
    return true;
  // One script, found by another path, does another job when given another task.
  if (fault === 'program' && posix.basename(runner) === posix.basename(next_runner))
    return task.join() === next_task.join();
  if (step.job && next.job)
    return step.job === next.job || (fault === 'task' && isGeneralCheck(step.job, next.job));
  if (fault === 'task')
    return runner === next_runner && next_task.length > 0 && attempts === 0 && !next.job;
  if (fault !== 'program') return false;
  return (
    (task.length > 0 && task.join() === next_task.join()) ||
    (shares && attempts < PROMPT_ATTEMPTS && !next.job)
  );
}

const RAN_NOTHING =
  /\b(?:ran 0 tests|no tests (?:ran|found|to run)|collected 0 items|0 passed, in|tests 0$)/im;
const VERDICT = /\b(?:pass(?:ed|ing)?|failed|ok|ran \d+)\b/i;

const REHEARSAL = /--dry-run|--collect-only|--list-?tests|^make\b.* -n\b/i;

/** A rehearsal exits 0, as do a run that finds no tests and a file of tests run with no runner. */
export function ranNothing({ step }: OpenFailure, next: Step, output: string): boolean {
  if (REHEARSAL.test(next.text) && !REHEARSAL.test(step.text)) return true;
  if (step.job !== 'test') return false;
  const is_bare_file = step.paths.some((path) => path === next.script && path !== step.script);
  return RAN_NOTHING.test(output) || (is_bare_file && !VERDICT.test(output));
}

/** `check` and `verify` may stand for any of the others. */
function isGeneralCheck(...jobs: string[]): boolean {
  return (
    jobs.includes('check') && jobs.every((job) => job !== 'build' && VERDICT_JOBS.includes(job))
  );
}

/** The same program without the flag at fault, or with a like operand in place of the one at fault. */
function isMendedWord(
  { step, subject, attempts }: OpenFailure,
  next: Step,
  shares: boolean,
): boolean {
  if (next.role !== step.role) return false;
  if (subject?.startsWith('-'))
    return (
      shares ||
      (step.role !== 'inspect' && attempts < PROMPT_ATTEMPTS) ||
      step.operands.length === 0
    );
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

function isSameOperand(a: string, b: string): boolean {
  const file = (operand: string) => posix.normalize(operand.split('::')[0] ?? '');
  return a.length > 1 && file(a) === file(b);
}

/** What a mended call has, or lacks, that tells it from the failing one. */
export function distinguishingMarks(failed: Step, mended: Step): string[] {
  const added = mended.marks.filter((mark) => !failed.marks.includes(mark));
  const dropped = failed.marks.filter((mark) => !mended.marks.includes(mark));
  const circumstances = added.filter((mark) => /^(?:env|via|arg):/.test(mark));
  if (circumstances.length > 0) return circumstances;
  return dropped.length > 0 ? dropped.map((mark) => `!${mark}`) : added;
}
