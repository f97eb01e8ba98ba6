import { cutMiddle, type DecisionDraft } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { writeResult } from '../replay/stored';
import {
  CallTree,
  describeReply,
  draftModelCall,
  type ModelCall,
  type ToolCall,
} from './call-tree';
import {
  countReplies,
  findTask,
  type Dialect,
  type Ending,
  type Message,
  type Reply,
} from './conversation';
import { Guide } from './guide';
import { PlanHistory } from './history';
import type { PlanOptions } from './options';
import { PlanStore } from './plan-store';
import { redactResult, RunSecrets } from './run-secrets';
import { endTiming, loadTelemetry } from './telemetry';
import { describeError, toAction, toCall } from './to-action';
import { findSchema } from './tool-schema';

/** A provider's error may repeat the whole request. */
const LONGEST_ERROR = 2000;

/**
 * One run of an agent, whatever its SDK: records its calls, learns from them and guides it.
 * No method throws. A fault goes to `onError`, and the agent goes on without what was asked for.
 */
export class WatchedPlan<SdkMessage> {
  readonly store: PlanStore;
  readonly calls = new CallTree();
  /** The tools that the model was last offered, in the SDK's shape. */
  tools: unknown;
  readonly #guide: Guide;
  readonly #secrets = new RunSecrets();
  #opening: Promise<PlanHistory | undefined> | undefined;
  #history: PlanHistory | undefined;

  constructor(
    loop: Loop,
    private readonly dialect: Dialect<SdkMessage>,
    options: PlanOptions,
  ) {
    this.store = new PlanStore(
      loop,
      { source: dialect.source, imported: !dialect.replays },
      options,
    );
    this.#guide = new Guide(this.store);
  }

  get plan_id(): string {
    return this.store.plan_id;
  }

  flush(): Promise<void> {
    return this.store.flush();
  }

  /** Reads the plan's earlier runs, once. Undefined if they couldn't be read. */
  open(deadline_ms?: number): Promise<PlanHistory | undefined> {
    return (this.#opening ??= loadTelemetry().then(async () => {
      this.#history = await this.store.readHistory(deadline_ms);
      if (this.#history) this.#guide.resume(this.#history);
      return this.#history;
    }));
  }

  /** Undefined if the prompt can't be turned into JSON. */
  read(prompt: SdkMessage[]): Message[] | undefined {
    return this.#attempt(() =>
      this.#secrets.redactPrompt(prompt.map((message) => this.dialect.read(message))),
    );
  }

  /** The prompt with guidance in it. */
  async guide(prompt: SdkMessage[]): Promise<SdkMessage[]> {
    const messages = await this.#catchUp(prompt);
    if (!messages) return prompt;
    await this.#guide.update(messages);
    const notes = this.#guide.place(messages);
    return prompt.flatMap((message, index) => [
      message,
      ...(notes[index] ?? []).map((text) => this.dialect.note(text)),
    ]);
  }

  async startModelCall(prompt: SdkMessage[]): Promise<ModelCall | undefined> {
    const messages = await this.#catchUp(prompt);
    return messages && this.calls.startModelCall(this.#guide.withoutNotes(messages));
  }

  /** @param output what a rerun answers with. */
  finishModelCall(call: ModelCall, reply: Reply, output?: unknown): void {
    this.calls.finishModelCall(call, reply);
    const { corrections, ...guidance } = this.#guide.takeTold();
    const ends_run = reply.requests.length === 0;
    if (ends_run) this.store.gave_up = false;
    this.#recordModelCall(call, ends_run, {
      ...describeReply(reply),
      ...(output !== undefined && writeResult({ output })),
      influenced_by: [...call.influenced_by, ...corrections],
      guidance: guidance.notes.length > 0 ? guidance : null,
    });
  }

  /** It has no key, so a rerun passes over it. It is no action either: it teaches the model nothing. */
  failModelCall(call: ModelCall, error: unknown): void {
    this.#attempt(() => {
      const { name, message } = describeError(error);
      const chosen_option = `Failed: ${name}: ${cutMiddle(message, LONGEST_ERROR)}`;
      this.#recordModelCall(call, true, { key: null, chosen_option });
    });
  }

  /** Why a rule forbids the call. With nobody to ask, one that needs approval and lacks it is refused. */
  forbid(call: ToolCall): Promise<string | undefined> | undefined {
    const { loop, plan_id, deadline_ms } = this.store;
    const verdict = this.#attempt(() =>
      loop.background.enforce({ ...toCall(call), plan_id }, deadline_ms),
    );
    return verdict?.then((found) =>
      found?.decision === 'ask' && !call.asked_by ? undefined : found?.text,
    );
  }

  /** @param reached_tool is false for a call that ended before it, as one with bad arguments does. */
  finishToolCall(call: ToolCall, ending: Ending, reached_tool = true): void {
    const { decision_id, key, asked_by } = call;
    const { store, tools } = this;
    const action = this.#attempt(() => ({
      ...toAction(call, ending),
      user_id: store.options.user_id,
    }));
    if (!action) return;
    const secrets = this.#secrets;
    secrets.noteAction(action);
    const replays = this.dialect.replays && reached_tool && !('aborted' in ending);
    const decision = {
      ...this.#details(call),
      ...(replays && writeResult(ending)),
      ...(!reached_tool && { duration_ms: undefined }),
      decision_id,
      key,
      context_data: asked_by && { messages: asked_by.messages },
    };
    const teaches = action.outcome !== 'ok' && action.outcome !== 'refused';
    if (teaches)
      this.#guide.failures.push({ ...action, input_schema: findSchema(tools, call.tool) });
    this.calls.finishToolCall(decision_id);
    store.write({
      teaches,
      characters: 2 * (action.output?.length ?? 0),
      store: async ({ defer }) => {
        const parent_decision_id = asked_by?.decision_id ?? (await this.#findParent(true));
        // A rerun meets the calls that never reached a tool again, and must not count them again.
        const action_id = reached_tool ? undefined : key;
        const input_schema = findSchema(tools, call.tool);
        const at = decision.created_at;
        const clean = { ...decision, ...(await redactResult(action, decision.result)) };
        await store.loop.observe(
          secrets.redactFields({ ...action, action_id, input_schema, plan_id: store.plan_id, at }),
          { decision: secrets.redactFields({ ...clean, parent_decision_id }), defer },
        );
      },
    });
  }

  #recordModelCall(call: ModelCall, ends_run: boolean, fields: Partial<DecisionDraft>): void {
    const { store } = this;
    const details = this.#details(call);
    store.write({
      ends_run,
      characters: call.characters,
      store: async () =>
        store.loop.decisions.record({
          ...draftModelCall(store.plan_id, call),
          ...details,
          ...this.#secrets.redactFields(fields),
          parent_decision_id:
            call.previous ?? (await this.#findParent(countReplies(call.messages) > 0)),
        }),
    });
  }

  #details({ timing }: ModelCall | ToolCall) {
    return { ...endTiming(timing), metadata: structuredClone(this.store.options.metadata) };
  }

  /** Of a run's first call: the task, or the last model call of the conversation that it continues. */
  async #findParent(continues: boolean): Promise<string | null> {
    const { task, last_model_call } = this.#history?.task
      ? this.#history
      : new PlanHistory(await this.store.loop.decisions.list(this.plan_id));
    return (continues ? last_model_call : undefined) ?? task ?? null;
  }

  /** Reads a prompt, and learns from the calls in it that no tool was seen to start on. */
  async #catchUp(prompt: SdkMessage[]): Promise<Message[] | undefined> {
    await this.open();
    const messages = this.read(prompt);
    if (!messages) return undefined;
    this.store.task ??= findTask(this.#guide.withoutNotes(messages));
    const latest = prompt.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    for (const { call_id, ending } of latest.flatMap((message) => this.dialect.results(message))) {
      const request = this.calls.findUnanswered(call_id);
      const call = request && this.calls.startToolCall(request);
      const recorded = call && this.#history?.find(call.key);
      if (recorded) this.calls.finishToolCall(recorded.decision_id);
      else if (call) this.finishToolCall(call, ending, false);
    }
    return messages;
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (fault) {
      return void this.store.lose(fault);
    }
  }
}
