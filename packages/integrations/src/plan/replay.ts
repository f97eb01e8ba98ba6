import { HardwonError, type DecisionDraft } from '@hardwon/core-types';
import type { Ending, Reply } from './conversation';
import { draftModelCall, type ModelCall, type ToolCall } from './call-tree';
import { readStored, type Stored } from './stored';
import type { WatchedPlan } from './watched-plan';

/** Its arguments were fixed by a model call that stands, so running it would repeat the mistake. */
const REVERTED = 'This call was not run again: the user reverted it. Their correction follows.';

/** The record holds the step, but can't stand in for it. */
const UNUSABLE = ['not_replayable', 'newer_format'];

/**
 * Answers a rerun's steps from the record. Where it can't tell whether a step has run before, it
 * rejects and so stops the run, since going live might repeat a side effect.
 */
export class Replay<SdkMessage> {
  /** What answered the last model call. */
  #source: 'record' | 'model' | undefined;
  #stopped: Error | undefined;

  /** @param is_new true when the plan's id was made for this run, which so has no record. */
  constructor(
    private readonly plan: WatchedPlan<SdkMessage>,
    private readonly is_new: boolean,
  ) {}

  /** What the model answered then, or undefined if it must be called. */
  async modelCall<Output>(
    call: ModelCall | undefined,
    toReply: (output: Output) => Reply,
  ): Promise<Output | undefined> {
    // An SDK hands a tool's error to the model, so a stop in a tool takes effect here.
    if (this.#stopped) throw this.#stopped;
    if (this.is_new) return undefined;
    if (!call) return this.#giveUp(new Error('the prompt could not be compared with the record'));

    const found = await this.#recall(draftModelCall(this.plan.plan_id, call));
    this.#source = typeof found === 'object' ? 'record' : 'model';
    if (typeof found !== 'object') return undefined;
    const output = found.output as Output;
    Object.assign(call, { decision_id: found.decision_id, replayed: true });
    this.plan.calls.finishModelCall(call, toReply(output));
    return output;
  }

  /** False when the call is surely new, which needs no look at the record. */
  mayHold({ asked_by }: ToolCall): boolean {
    return asked_by ? asked_by.replayed : !this.is_new;
  }

  /** How the call ended then, or undefined if it must run. */
  async toolCall(call: ToolCall): Promise<Exclude<Ending, { aborted: true }> | undefined> {
    const found = await this.#recall({
      ...this.plan.calls.placeToolCall(call),
      plan_id: this.plan.plan_id,
      phase: 'execute',
      decision_type: 'tool_invocation',
      question: 'Which call next?',
      chosen_option: call.tool,
    });
    if (found === undefined) return undefined;
    if (found === 'reverted') return { error: new Error(REVERTED) };
    this.plan.calls.finishToolCall(found.decision_id);
    const { output, error } = found;
    return error ? { error: Object.assign(new Error(error.message), error) } : { output };
  }

  async #recall(
    step: DecisionDraft,
  ): Promise<(Stored & { decision_id: string }) | 'reverted' | undefined> {
    const { loop, queue, plan_id } = this.plan;
    try {
      const found = await queue.run(() => loop.decisions.recall(step));
      if (found.status === 'recorded') {
        const { decision_id } = found.decision;
        return { ...readStored(found.result, decision_id), decision_id };
      }
      // Once one step is live, it is no news that those after it differ.
      if (found.divergence && this.#source !== 'model') {
        const { decision_id, changes } = found.divergence;
        const where = changes[0]?.path ?? 'its context';
        const message = `Plan ${plan_id} goes live: ${where} differs from decision ${decision_id}.`;
        queue.report(new HardwonError('diverged', message));
      }
      return found.status === 'reverted' ? found.status : undefined;
    } catch (fault) {
      const error = fault as Error;
      if (error instanceof HardwonError && UNUSABLE.includes(error.code))
        throw (this.#stopped = error);
      if (this.#source !== 'record') queue.report(error);
      return this.#giveUp(error);
    }
  }

  /** Before anything was replayed, nothing says that this is a rerun, and the agent goes on. */
  #giveUp(cause: Error): undefined {
    if (this.#source !== 'record') return undefined;
    const message = `Replay of plan ${this.plan.plan_id} stops, so that no tool runs twice: ${cause.message}`;
    throw (this.#stopped = new HardwonError('not_replayable', message, { cause }));
  }
}
