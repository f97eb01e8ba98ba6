import type { Step } from '../../steps/step';
import type { OpenFailure } from '../notes';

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
