import { newId } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { findTask, type Dialect, type Ending, type Message, type Reply } from './conversation';
import { Guide } from './guide';
import { checkArguments, type PlanOptions } from './options';
import {
  describeReply,
  draftModelCall,
  MODEL_KEY,
  CallTree,
  type ModelCall,
  type ToolCall,
} from './call-tree';
import { readStored, writeStored } from './stored';
import { describeError, toAction } from './to-action';
import { WorkQueue } from './work-queue';

/**
 * One run of an agent, whatever its SDK: records its calls, learns from them and guides it.
 * No method rejects. A fault goes to `onError`, and the agent goes on without what was asked for.
 */
export class WatchedPlan<SdkMessage> {
  readonly plan_id: string;
  readonly queue: WorkQueue;
  readonly calls = new CallTree();
  readonly #guide: Guide;
  #is_open = false;

  constructor(
    readonly loop: Loop,
    private readonly dialect: Dialect<SdkMessage>,
    options: PlanOptions,
  ) {
    checkArguments(loop, options);
    this.plan_id = options.plan_id ?? newId();
    this.queue = new WorkQueue(options.onError);
    this.#guide = new Guide(loop, this.plan_id);
  }

  /** The prompt with guidance in it. */
  async guide(prompt: SdkMessage[]): Promise<SdkMessage[]> {
    const messages = await this.queue.attempt(async () => this.#read(prompt));
    if (!messages) return prompt;
    await this.queue.attempt(async () => {
      await this.#catchUp(prompt, messages);
      await this.#guide.update(messages);
    });
    // Earlier notes keep their places even when the store is down.
    const notes = this.#guide.place(messages);
    return prompt.flatMap((message, index) => [
      message,
      ...(notes[index] ?? []).map((text) => this.dialect.note(text)),
    ]);
  }

  startModelCall(prompt: SdkMessage[]): Promise<ModelCall | undefined> {
    return this.queue.attempt(async () => {
      const messages = this.#read(prompt);
      await this.#catchUp(prompt, messages);
      return this.calls.startModelCall(this.#guide.withoutNotes(messages));
    });
  }

  /** @param output what a rerun answers with. */
  finishModelCall(call: ModelCall, reply: Reply, output?: unknown): Promise<unknown> {
    this.calls.finishModelCall(call, reply);
    const { corrections, ...guidance } = this.#guide.takeTold();
    return this.queue.attempt(async () =>
      this.loop.decisions.record({
        ...draftModelCall(this.plan_id, call),
        ...describeReply(reply),
        influenced_by: [...call.influenced_by, ...corrections],
        guidance: guidance.shown.length > 0 ? guidance : null,
        actor_state: writeStored({ notes: this.#guide.notes }),
        result: output === undefined ? undefined : writeStored({ output }),
      }),
    );
  }

  finishToolCall(call: ToolCall, ending: Ending): Promise<unknown> {
    return this.queue.attempt(async () => {
      await this.#open();
      await this.#observe(call, ending, this.dialect.replays);
    });
  }

  flush(): Promise<void> {
    return this.queue.flush();
  }

  #read(prompt: SdkMessage[]): Message[] {
    return prompt.map((message) => this.dialect.read(message));
  }

  async #open(task?: string): Promise<void> {
    if (this.#is_open) return;
    const { loop, plan_id, dialect } = this;
    await loop.startPlan({ plan_id, task, source: dialect.source, imported: !dialect.replays });
    const standing = (await loop.decisions.list(plan_id)).filter(
      ({ superseded_by, correction }) => superseded_by === null && correction === null,
    );
    const earlier = standing.findLast(({ key }) => key?.startsWith(MODEL_KEY))?.decision_id;
    if (earlier !== undefined) {
      const { notes = [] } = readStored(
        (await loop.decisions.context(earlier)).actor_state,
        earlier,
      );
      this.#guide.notes = notes.map((note) => ({ ...note, text: loop.restore(note.text) }));
    }
    const root = standing.find(({ decision_type }) => decision_type === 'prompt_definition');
    this.calls.origins = { task: root?.decision_id, earlier };
    this.#is_open = true;
  }

  /** Learns from the calls that ended without reaching a tool, as one with bad arguments does. */
  async #catchUp(prompt: SdkMessage[], messages: Message[]): Promise<void> {
    await this.#open(findTask(messages));
    const latest = prompt.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    for (const { call_id, ending } of latest.flatMap((message) => this.dialect.results(message))) {
      const request = this.calls.findUnanswered(call_id);
      if (request) await this.#observe(this.calls.startToolCall(request), ending, false);
    }
  }

  async #observe(call: ToolCall, ending: Ending, replayable: boolean): Promise<void> {
    const { plan_id } = this;
    const { key, ...place } = this.calls.placeToolCall(call);
    const result =
      !replayable || 'aborted' in ending
        ? undefined
        : writeStored('error' in ending ? { error: describeError(ending.error) } : ending);
    // A rerun meets the calls that never reached a tool again, and must not count them again.
    const action_id = call.asked_by && !replayable ? key : undefined;
    const { action, guidance } = await this.loop.observe(
      { ...toAction(call, ending), plan_id, action_id },
      { decision: result === undefined ? place : { ...place, key, result } },
    );
    if (action.decision_id !== null) this.calls.finishToolCall(action.decision_id);
    this.#guide.remember(guidance.matches);
  }
}
