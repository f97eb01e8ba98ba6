import { fieldsOf, parseIfJson } from '../plan/json';
import type { ModelCall, ToolCall } from '../plan/call-tree';
import type { WatchedPlan } from '../plan/watched-plan';
import { toEnding, toReply } from './dialect';

export const HANDLER_NAME = 'hardwon';

/** A LangChain callback handler that records one plan. Its parameters are in LangChain's order. */
export class PlanHandler {
  readonly name = HANDLER_NAME;
  /** Otherwise callbacks run in the background, and a failure is learned after the next prompt. */
  readonly awaitHandlers = true;
  readonly #plan: WatchedPlan<unknown>;
  readonly #modelCalls = new Map<string, ModelCall | undefined>();
  readonly #toolCalls = new Map<string, ToolCall>();

  constructor(plan: WatchedPlan<unknown>) {
    this.#plan = plan;
  }

  copy(): this {
    return this;
  }

  guide(messages: unknown[]): Promise<unknown[]> {
    return this.#plan.guide(messages);
  }

  /** LangChain gives each prompt of a batch a run of its own. */
  async handleChatModelStart(_model: unknown, [prompt = []]: unknown[][], run_id: string) {
    this.#modelCalls.set(run_id, await this.#plan.startModelCall(prompt));
  }

  handleLLMStart(model: unknown, prompts: string[], run_id: string) {
    return this.handleChatModelStart(model, [prompts], run_id);
  }

  async handleLLMEnd({ generations }: { generations: { text: string }[][] }, run_id: string) {
    const call = take(this.#modelCalls, run_id);
    if (call) await this.#plan.finishModelCall(call, toReply(generations[0]?.[0]));
  }

  handleLLMError(_error: unknown, run_id: string) {
    this.#modelCalls.delete(run_id);
  }

  handleToolStart(
    serialized: { id: string[] },
    input: string,
    run_id: string,
    ...[, , , name, call_id]: [unknown?, unknown?, unknown?, string?, string?]
  ) {
    const tool = name ?? serialized.id.at(-1) ?? 'tool';
    const request = { call_id, tool, input: parseIfJson(input) };
    this.#toolCalls.set(run_id, this.#plan.calls.startToolCall(request));
  }

  async handleToolEnd(output: unknown, run_id: string) {
    const call = take(this.#toolCalls, run_id);
    if (call) await this.#plan.finishToolCall(call, toEnding(output));
  }

  async handleToolError(error: unknown, run_id: string) {
    const call = take(this.#toolCalls, run_id);
    const { is_bubble_up, name } = fieldsOf(error);
    // LangGraph throws to pause for a person, and runs the tool again when it resumes.
    if (!call || is_bubble_up) return;
    await this.#plan.finishToolCall(call, name === 'AbortError' ? { aborted: true } : { error });
  }
}

function take<Value>(map: Map<string, Value>, key: string): Value | undefined {
  const value = map.get(key);
  map.delete(key);
  return value;
}
