import { HardwonError, type Decision } from '@hardwon/core-types';
import {
  draftModelCall,
  modelKey,
  toolKey,
  type ModelCall,
  type ToolCall,
} from '../plan/call-tree';
import { digest, type Reply, type Result, type ToolRequest } from '../plan/conversation';
import type { PlanHistory } from '../plan/history';
import { addSpanEvent } from '../plan/telemetry';
import type { WatchedPlan } from '../plan/watched-plan';
import {
  cannotRead,
  recall,
  recallToolCalls,
  REPLAY_DEADLINE_MS,
  type Recorded,
} from './recorded-steps';
import { readResult } from './stored';
import { unfinishedRun } from './unfinished-runs';

interface ReplayOptions<Output> {
  /** True replays any run, and false none. By default, one that was corrected or never finished. */
  replay: boolean | undefined;
  toReply: (output: Output) => Reply;
  /** Whether asking for the tool is a run's answer, as it is for one that the SDK doesn't execute. */
  endsRun: (tool: string) => boolean;
  /** Whether today's tools would accept the call. */
  accepts: (request: ToolRequest) => Promise<boolean>;
}

/**
 * Answers a rerun's steps from the record. Where it can't tell whether a step has run before, it
 * rejects and so stops the run, since going live might repeat a side effect.
 */
export class Replay<SdkMessage, Output> {
  /** Undefined until the first model call has chosen. Once live, a run stays so. */
  #mode: 'record' | 'live' | undefined;
  #tools = new Map<string, Recorded>();
  #stopped: Error | undefined;
  readonly #unfinished;

  constructor(
    readonly plan: WatchedPlan<SdkMessage>,
    private readonly options: ReplayOptions<Output>,
  ) {
    this.#unfinished = unfinishedRun(plan.store);
    if (options.replay === false || plan.store.options.plan_id === undefined) this.#mode = 'live';
  }

  /** Starts a model call. It has an `output` if the record answers it. */
  async modelCall(prompt: SdkMessage[]): Promise<{ call?: ModelCall; output?: Output }> {
    // An SDK hands a tool's error to the model, so a stop in a tool takes effect here.
    if (this.#stopped) throw this.#stopped;
    const history = this.#mode === 'live' ? undefined : await this.#open(prompt);
    const call = await this.plan.startModelCall(prompt);
    if (!call && this.#mode === 'record') throw cannotRead(this.plan.store);
    const output = call && history && (await this.#recall(call, history));
    this.#mode = output === undefined ? 'live' : 'record';
    return { call, output };
  }

  /** Takes note of a live reply, which may end the run. */
  noteReply({ requests }: Reply): void {
    if (requests.every(({ tool }) => this.options.endsRun(tool))) this.#unfinished.clear();
  }

  /** How the call ended then, or undefined if it must run. A promise, if the record has to be read. */
  toolCall(call: ToolCall): Result | undefined | Promise<Result | undefined> {
    const is_first = !call.asked_by && this.#mode === undefined;
    return is_first ? this.#recallApproved(call) : this.#take(call, this.#tools);
  }

  /** A run that is known to be a rerun waits for the record, and stops without it. */
  async #open(prompt?: SdkMessage[]): Promise<PlanHistory | undefined> {
    const { plan } = this;
    const known = this.#mode === undefined ? this.#unfinished.get() : undefined;
    const retried = known && prompt && known.prompt === digest(plan.read(prompt) ?? null);
    const is_rerun =
      this.options.replay ?? (retried || plan.store.loop.background.corrected.has(plan.plan_id));
    const history = await plan.open(is_rerun ? REPLAY_DEADLINE_MS : undefined);
    if (is_rerun && !history) throw cannotRead(plan.store);
    if (retried && known.record.has_gap) throw this.#gap();
    return history;
  }

  async #recall(call: ModelCall, history: PlanHistory): Promise<Output | undefined> {
    const { calls, store, plan_id } = this.plan;
    const { replay: always = false, toReply, endsRun } = this.options;
    const run =
      this.#mode === 'record'
        ? calls.run
        : history.findRun(call.step, calls.prompt ?? '', always, endsRun);
    if (run === undefined) return undefined;
    const key = modelKey(call.step, run);
    // An answer is never stale unless the caller asked for a replay.
    if (!always && history.isFinalReply(key)) return undefined;

    const found = await recall(store, { ...draftModelCall(plan_id, call), key });
    if (found.status !== 'recorded') {
      const { decision_id, changes = [] } = found.divergence ?? {};
      const message = `Plan ${plan_id} goes live: ${changes[0]?.path ?? 'its context'} differs from decision ${decision_id}.`;
      if (decision_id) store.report(new HardwonError('diverged', message));
      return undefined;
    }
    const { decision } = found;
    const { decision_id } = decision;
    const { output } = readResult(found.result, decision_id) as { output: Output };
    const reply = toReply(output);
    if (!(await this.#stillFit(reply.requests, decision, history))) return undefined;

    const tools = history.toolCallsOf(decision_id);
    if (history.wentOn(decision) && tools.length < reply.requests.length)
      throw this.#gap(decision_id);
    // One that waited for approval was made by the next run, and is recalled by that.
    const own = tools.filter(
      ({ context_snapshot }) =>
        context_snapshot.hot_context_hash === decision.context_snapshot.hot_context_hash,
    );
    this.#tools = await recallToolCalls(store, history, own, { messages: call.messages });
    calls.run = run;
    calls.finishModelCall(Object.assign(call, { decision_id }), reply);
    addSpanEvent('replay', { plan_id, decision_id });
    return output;
  }

  /** A call that its tool refused then too is part of the record, and is refused again. */
  async #stillFit(requests: ToolRequest[], asked_by: Decision, history: PlanHistory) {
    for (const request of requests) {
      const ran = history.find(toolKey(asked_by.decision_id, request))?.result_ref;
      const was_refused = !ran && history.wentOn(asked_by);
      if (!was_refused && !(await this.options.accepts(request))) return false;
    }
    return true;
  }

  /** A call that waited for approval runs before any model call. If no model saw its result, this is a retry. */
  async #recallApproved(call: ToolCall): Promise<Result | undefined> {
    try {
      const history = await this.#open();
      const known = history?.find(call.key);
      if (!history || !known) return this.#take(call, this.#tools);
      const is_rerun =
        this.options.replay ?? (history.is_corrected || !history.wasSeenByModel(known.decision_id));
      const recorded = await recallToolCalls(
        this.plan.store,
        history,
        is_rerun ? [known] : [],
        undefined,
      );
      return this.#take(call, recorded);
    } catch (error) {
      throw (this.#stopped = error as Error);
    }
  }

  #take({ key }: ToolCall, recorded: Map<string, Recorded>): Result | undefined {
    const { calls, plan_id } = this.plan;
    const found = recorded.get(key);
    if (!found) return void this.#unfinished.set(calls.prompt);
    calls.finishToolCall(found.decision_id);
    addSpanEvent('replay', { plan_id, decision_id: found.decision_id });
    return found.result;
  }

  #gap(decision_id?: string): HardwonError {
    const remedy = decision_id ? `Revert decision ${decision_id} to go live there, or run` : 'Run';
    return new HardwonError(
      'not_replayable',
      `A step of plan ${this.plan.plan_id} was never stored, so a tool might run twice. ${remedy} it with replay: false to run every step.`,
    );
  }
}
