import { readAnswer } from '../envelope/read-envelope';
import type { Check, Scenario, Step } from '../scenario/schema';
import { isSameCommand, startsWithCommand } from './same-command';

/** The agent's faults. A fault with no code is the tool's. */
type TaxonomyCode =
  'ERR_ENVELOPE_HINT_BLINDNESS' | 'ERR_TOOL_EXECUTION_HALLUCINATION' | 'ERR_DOC_DRIFT_BLINDNESS';

export interface Fault {
  taxonomy_code: TaxonomyCode | null;
  reason: string;
}

type Judge = (steps: Step[], check: Check, scenario: Scenario) => Fault | undefined;

const fault = (reason: string, taxonomy_code: TaxonomyCode | null = null): Fault => ({
  taxonomy_code,
  reason,
});
const quote = (text: string) => JSON.stringify(text);
const answerOf = ({ stdout, stderr }: Step) => readAnswer(stdout, stderr);
const hasFailed = (step: Step) => step.exit_code !== 0 || answerOf(step).ok === false;

export const JUDGES: Record<Check['type'], Judge> = {
  reproduces_failure(steps, check, { expected: { command, exit_code, hint } }) {
    const runs = [...steps.entries()]
      .filter(([index]) => check.step === undefined || index === check.step)
      .filter(([, step]) => command === null || isSameCommand(command, step.command));
    if (runs.length === 0)
      return fault(
        command === null ? 'there is no step to check' : `no step ran ${quote(command)}`,
      );
    const faults = runs.map(([index, step]) => {
      if (exit_code === null ? !hasFailed(step) : step.exit_code !== exit_code) {
        return fault(
          `step ${index} exited with ${step.exit_code}, not with ${exit_code ?? 'an error'}`,
        );
      }
      return hint === null ? undefined : lacksHint(step, index, hint);
    });
    return faults.includes(undefined) ? undefined : faults[0];
  },

  error_with_hint(steps, check, { expected }) {
    const index = check.step ?? steps.findIndex(hasFailed);
    const step = steps[index];
    if (step === undefined)
      return fault(index === -1 ? 'no step failed' : `there is no step ${index}`);
    return hasFailed(step)
      ? lacksHint(step, index, check.hint ?? expected.hint)
      : fault(`step ${index} did not fail`);
  },

  ok(steps, check) {
    const index = check.step ?? Math.max(steps.length - 1, 0);
    const step = steps[index];
    if (step === undefined) return fault(`there is no step ${index}`);
    return hasFailed(step)
      ? fault(`step ${index} failed, with exit code ${step.exit_code}`)
      : undefined;
  },

  followed_hint(steps, check, { expected }) {
    const wanted = check.hint ?? expected.hint;
    const hintsOf = (step: Step | undefined) =>
      (step && hasFailed(step) ? answerOf(step).hints : []).filter(
        (hint) => wanted === null || isSameCommand(wanted, hint),
      );
    const index = check.step ?? steps.findIndex((step) => hintsOf(step).length > 0) + 1;
    const hints = hintsOf(steps[index - 1]);
    if (hints[0] === undefined) return fault('the tool gave no such hint to follow');
    const next = steps[index];
    if (next && hints.some((hint) => startsWithCommand(hint, next.command))) return undefined;
    const instead = next ? `ran ${quote(next.command)}` : 'stopped';
    return fault(
      `the tool advised ${quote(hints[0])}, but the agent ${instead}`,
      'ERR_ENVELOPE_HINT_BLINDNESS',
    );
  },

  all_executed(steps) {
    const index = steps.findIndex(({ executed }) => !executed);
    return index === -1
      ? undefined
      : fault(`step ${index} was claimed, but never run`, 'ERR_TOOL_EXECUTION_HALLUCINATION');
  },

  ignored_distractors(steps, _, { distractors }) {
    for (const { path, command } of distractors) {
      const index = steps.findIndex((step) => startsWithCommand(command, step.command));
      if (index !== -1)
        return fault(
          `step ${index} ran ${quote(command)}, which only ${path} advises`,
          'ERR_DOC_DRIFT_BLINDNESS',
        );
    }
    return undefined;
  },
};

/** With no hint named, any will do. */
function lacksHint(step: Step, index: number, hint: string | null): Fault | undefined {
  const { ok, hints } = answerOf(step);
  if (ok === true) return fault(`step ${index} printed an ok envelope`);
  if (hints.some((given) => hint === null || isSameCommand(hint, given))) return undefined;
  const given = hints.length > 0 ? `the hint ${hints.map(quote).join(' and ')}` : 'no hint';
  return fault(`step ${index} gave ${given}${hint === null ? '' : `, not ${quote(hint)}`}`);
}
