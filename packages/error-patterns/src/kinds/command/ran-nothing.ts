import type { Call } from '../../calls/call';
import type { OpenFailure } from '../../engine/plan-state';

const RAN_NOTHING =
  /\b(?:ran 0 tests|no tests (?:ran|found|to run)|collected 0 items|0 passed, in|tests 0$)/im;
const VERDICT = /\b(?:pass(?:ed|ing)?|failed|ok|ran \d+)\b/i;

const REHEARSAL = /--dry-run|--collect-only|--list-?tests|^make\b.* -n\b/i;

/** A rehearsal exits 0, as do a run that finds no tests and a file of tests run with no runner. */
export function ranNothing({ call }: OpenFailure, next: Call, output: string): boolean {
  if (REHEARSAL.test(next.text) && !REHEARSAL.test(call.text)) return true;
  if (call.job !== 'test') return false;
  const is_bare_file = call.paths.some((path) => path === next.script && path !== call.script);
  return RAN_NOTHING.test(output) || (is_bare_file && !VERDICT.test(output));
}
