import { judgeOutcome } from '@hardwon/error-patterns';
import { readAnswer } from '../envelope/read-envelope';
import { findCause, showsCause } from '../failure/cause';
import { formatCommand, isShellScript } from '../failure/command';
import { isSameCommand } from '../replay/same-command';
import type { Scenario } from '../scenario/schema';
import type { WatchedRun } from './pipe-status';

export interface Verdict {
  /**
   * `never_red` is for a scenario that passes, but has never shown its failure. `not_run` is for one
   * that is faulty, or that waits to be confirmed.
   */
  status: 'fixed' | 'still_fails' | 'fails_differently' | 'never_red' | 'not_run';
  /** Why, in one line. */
  reason: string;
}

/** Compares a run, whose output has been redacted, with the scenario's failure and with its fix. */
export function judgeRun(scenario: Scenario, run: WatchedRun): Verdict {
  const { exit_code, stdout, stderr, fault, piped_exit_code } = run;
  if (fault === 'timed_out')
    return { status: 'fails_differently', reason: `timed out after ${scenario.timeout_ms} ms` };

  const { expected, cause, fixed_when } = scenario;
  const answer = readAnswer(stdout, stderr);
  const failed = exit_code !== 0 || answer.ok === false;
  const advises = (hint: string) => answer.hints.some((given) => isSameCommand(hint, given));
  const sameCause =
    cause === undefined ||
    [answer.message, `${stdout}\n${stderr}`].some((text) => showsCause(text, cause));
  // A failure behind a pipe exits with 0, be it the recorded one or another.
  const isBack = !expected.exit_code && cause !== undefined && sameCause;
  const hidden =
    !failed && (isBack || piped_exit_code !== undefined || showsFailure(scenario, run));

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
  const inPipe = piped_exit_code === undefined ? '' : ` (${piped_exit_code} before a pipe)`;
  return {
    status: same ? 'still_fails' : 'fails_differently',
    reason: `exit ${exit_code}${inPipe}${lostHint}${line ? `: ${line}` : ''}`,
  };
}

/** Whether the output of a run that exited with 0 states a failure. */
function showsFailure({ argv, expected }: Scenario, { stdout, stderr }: WatchedRun): boolean {
  const script = argv.find((_, index) => isShellScript(argv, index));
  // What `out=$(program)` captures is most often printed later.
  const command = script?.replace(/\w+="?\$\(([^()]*)\)"?/g, '$1') ?? formatCommand(argv);
  // If the recorded failure exited with 0 too, that code says nothing.
  const exit_code = expected.exit_code === 0 ? undefined : 0;
  return judgeOutcome({ command, exit_code, output: `${stdout}\n${stderr}` }) === 'failed';
}
