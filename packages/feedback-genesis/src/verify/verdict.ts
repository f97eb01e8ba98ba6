import { readAnswer } from '../envelope/read-envelope';
import { findCause, showsCause } from '../failure/cause';
import { isSameCommand } from '../replay/same-command';
import type { ProgramResult } from '../run-program';
import type { Scenario } from '../scenario/schema';

export interface Verdict {
  /** `not_run` is for a scenario that is faulty, or that waits to be confirmed. */
  status: 'fixed' | 'still_fails' | 'fails_differently' | 'not_run';
  /** Why, in one line. */
  reason: string;
}

/** Compares a run, whose output has been redacted, with the scenario's failure and with its fix. */
export function judgeRun(
  scenario: Scenario,
  { exit_code, stdout, stderr, fault }: ProgramResult,
): Verdict {
  if (fault === 'timed_out')
    return { status: 'fails_differently', reason: `timed out after ${scenario.timeout_ms} ms` };

  const { expected, cause, fixed_when } = scenario;
  const answer = readAnswer(stdout, stderr);
  const failed = exit_code !== 0 || answer.ok === false;
  const advises = (hint: string) => answer.hints.some((given) => isSameCommand(hint, given));
  const sameCause =
    cause === undefined ||
    [answer.message, `${stdout}\n${stderr}`].some((text) => showsCause(text, cause));
  // A failure behind a pipe exits with 0, and only its output shows whether it is still there.
  const hidden = !failed && !expected.exit_code && cause !== undefined && sameCause;

  const goal = fixed_when.exit_code ?? (fixed_when.hint === undefined ? 0 : undefined);
  const exitsWell = goal === undefined ? failed : exit_code === goal && (goal !== 0 || !failed);
  if (
    exitsWell &&
    !hidden &&
    !fault &&
    (fixed_when.hint === undefined || advises(fixed_when.hint))
  ) {
    const hint = fixed_when.hint === undefined ? '' : `, with the hint "${fixed_when.hint}"`;
    return { status: 'fixed', reason: `exit ${exit_code}${hint}` };
  }
  if (!failed && !hidden) {
    const wanted =
      fixed_when.hint === undefined
        ? `exit ${goal}`
        : `an error with the hint "${fixed_when.hint}"`;
    return {
      status: expected.exit_code === 0 ? 'still_fails' : 'fails_differently',
      reason: `exit 0, but the fix is ${wanted}`,
    };
  }

  const same =
    (expected.exit_code ?? exit_code) === exit_code &&
    (expected.hint === null || advises(expected.hint)) &&
    // Each shell has its own words for a program that can't be started.
    (sameCause || (fault === 'not_started' && expected.exit_code !== null));
  const line = ((sameCause && cause) || findCause(answer.message))?.replace('\n', ' ');
  const lostHint =
    expected.hint !== null && !advises(expected.hint)
      ? `, without the hint "${expected.hint}"`
      : '';
  return {
    status: same ? 'still_fails' : 'fails_differently',
    reason: `exit ${exit_code}${lostHint}${line ? `: ${line}` : ''}`,
  };
}
