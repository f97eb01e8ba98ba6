import type { Decision } from '@hardwon/core-types';
import { readModelKey } from './call-tree';
import type { Note } from './guide';

const stands = ({ superseded_by }: Decision) => superseded_by === null;
const runOf = ({ key }: Decision) => readModelKey(key)?.run;
/** As `describeReply` words it. */
const toolsAskedFor = ({ chosen_option }: Decision) =>
  /^Call ([\w.-]+(?:, [\w.-]+)*)$/.exec(chosen_option)?.[1]?.split(', ');

/** What a plan's earlier runs recorded, as one read of its decisions tells. */
export class PlanHistory {
  readonly corrections: Decision[];
  /** Corrections carry the keys of what they correct, and so are kept apart. */
  readonly #steps: Decision[];
  readonly #modelCalls: Decision[];

  constructor(decisions: Decision[] = []) {
    this.corrections = decisions.filter((one) => one.correction !== null && stands(one));
    this.#steps = decisions.filter(({ correction }) => correction === null);
    this.#modelCalls = this.#steps.filter((one) => runOf(one) !== undefined && stands(one));
  }

  get task(): string | undefined {
    return this.#steps.find((one) => one.decision_type === 'prompt_definition' && stands(one))
      ?.decision_id;
  }

  get last_model_call(): string | undefined {
    return this.#modelCalls.at(-1)?.decision_id;
  }

  get notes(): Note[] {
    return this.#modelCalls.flatMap(({ guidance }) => guidance?.notes ?? []);
  }

  /** The corrections that no model has been told of. */
  get #untold(): Decision[] {
    return this.corrections.filter(({ decision_id }) => !this.wasSeenByModel(decision_id));
  }

  get is_corrected(): boolean {
    return this.#untold.length > 0;
  }

  /**
   * The run that a rerun which starts at this step should follow, if any. Unless `always`, that is
   * one with a correction to act on, or else the latest, if it had this prompt and never finished.
   *
   * @param prompt starts the name of each run that had the same prompt.
   */
  findRun(
    step: string,
    prompt: string,
    always: boolean,
    endsRun: (tool: string) => boolean,
  ): string | undefined {
    const runs = this.#steps.flatMap(({ key }) => {
      const call = readModelKey(key);
      return call?.step === step ? [call.run] : [];
    });
    const corrected = this.#untold.map(({ correction }) =>
      this.#runAround(correction?.decision_id),
    );
    const last = this.#modelCalls.at(-1);
    const unfinished =
      last && toolsAskedFor(last)?.some((tool) => !endsRun(tool)) ? runOf(last) : undefined;
    const wanted = runs.filter(
      (run) =>
        always ||
        corrected.some((other) => (other ?? run) === run) ||
        (run === unfinished && (run === '' || run.startsWith(prompt))),
    );
    return wanted.findLast((run) => run.startsWith(prompt)) ?? wanted.at(-1);
  }

  /** The latest attempt at the step with this key, whether or not it stands. */
  find(key: string): Decision | undefined {
    return this.#steps.findLast((one) => one.key === key);
  }

  isFinalReply(key: string): boolean {
    const decision = this.find(key);
    return decision !== undefined && !toolsAskedFor(decision);
  }

  /** The latest attempt at each tool call that a model call asked for. */
  toolCallsOf(decision_id: string): Decision[] {
    const calls = this.#steps.filter(
      (one) => one.parent_decision_id === decision_id && one.decision_type === 'tool_invocation',
    );
    return [...new Map(calls.map((call) => [call.key ?? call.decision_id, call])).values()];
  }

  /** Whether the run went on to another model call after this one. */
  wentOn(call: Decision): boolean {
    return this.#modelCalls.some(
      (next) => next.parent_decision_id === call.decision_id && runOf(next) === runOf(call),
    );
  }

  wasSeenByModel(decision_id: string): boolean {
    return this.#modelCalls.some(({ influenced_by }) => influenced_by.includes(decision_id));
  }

  /** The run of a model call or a tool call. The task belongs to none. */
  #runAround(decision_id: string | undefined): string | undefined {
    const get = (id: unknown) => this.#steps.find((one) => one.decision_id === id);
    const decision = get(decision_id);
    const call =
      decision?.decision_type === 'tool_invocation' ? get(decision.parent_decision_id) : decision;
    return call && runOf(call);
  }
}
