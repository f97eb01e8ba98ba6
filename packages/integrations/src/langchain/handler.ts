import { HardwonError } from '@hardwon/core-types';
import { fieldsOf, parseIfJson } from '../plan/json';
import type { ModelCall, ToolCall } from '../plan/call-tree';
import type { WatchedPlan } from '../plan/watched-plan';
import { toEnding, toReply } from './dialect';

const HANDLER_NAME = 'hardwon';

const UNGUIDED =
  'This createAgent run is recorded but not guided. Add hardwonMiddleware(loop) to its middleware.';
let has_warned = false;

/** The handler that `withHardwon` put into a run's config. */
export function findHandler(config: object): PlanHandler | undefined {
  const { callbacks } = fieldsOf(config);
  const handlers: unknown = Array.isArray(callbacks) ? callbacks : fieldsOf(callbacks).handlers;
  return (Array.isArray(handlers) ? (handlers as PlanHandler[]) : []).findLast(
    ({ name }) => name === HANDLER_NAME,
  );
}

/** A LangChain callback handler that records one plan. Its parameters are in LangChain's order. */
export class PlanHandler {
  readonly name = HANDLER_NAME;
  /** Otherwise callbacks run in the background, and a failure is learned after the next prompt. */
  readonly awaitHandlers = true;
  readonly #plan: WatchedPlan<unknown>;
  readonly #modelCalls = new Map<string, ModelCall | undefined>();
  readonly #toolCalls = new Map<string, ToolCall>();
  #is_guided = false;

  constructor(plan: WatchedPlan<unknown>) {
    this.#plan = plan;
  }

  copy(): this {
    return this;
  }

  guide(messages: unknown[], tools?: unknown): Promise<unknown[]> {
    this.#is_guided = true;
    this.#plan.tools = tools;
    return this.#plan.guide(messages);
  }

  /** LangChain gives each prompt of a batch a run of its own. */
  async handleChatModelStart(
    _model: unknown,
    [prompt = []]: unknown[][],
    run_id: string,
    ...[, extra, , metadata]: unknown[]
  ) {
    const { invocation_params, options } = fieldsOf(extra);
    this.#plan.tools ??= fieldsOf(invocation_params).tools ?? fieldsOf(options).tools;
    if (
      fieldsOf(metadata).ls_integration === 'langchain_create_agent' &&
      !this.#is_guided &&
      !has_warned
    ) {
      has_warned = true;
      this.#plan.store.report(new HardwonError('not_guided', UNGUIDED));
    }
    this.#modelCalls.set(run_id, await this.#plan.startModelCall(prompt));
  }

  handleLLMStart(model: unknown, prompts: string[], run_id: string) {
    return this.handleChatModelStart(model, [prompts], run_id);
  }

  handleLLMEnd({ generations }: { generations: { text: string }[][] }, run_id: string) {
    const call = take(this.#modelCalls, run_id);
    if (call) this.#plan.finishModelCall(call, toReply(generations[0]?.[0]));
  }

  handleLLMError(error: unknown, run_id: string) {
    const call = take(this.#modelCalls, run_id);
    if (call) this.#plan.failModelCall(call, error);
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

  handleToolEnd(output: unknown, run_id: string) {
    const call = take(this.#toolCalls, run_id);
    if (call) this.#plan.finishToolCall(call, toEnding(output));
  }

  handleToolError(error: unknown, run_id: string) {
    const call = take(this.#toolCalls, run_id);
    const { is_bubble_up, name } = fieldsOf(error);
    // LangGraph throws to pause for a person, and runs the tool again when it resumes.
    if (!call || is_bubble_up) return;
    this.#plan.finishToolCall(call, name === 'AbortError' ? { aborted: true } : { error });
  }
}

function take<Value>(map: Map<string, Value>, key: string): Value | undefined {
  const value = map.get(key);
  map.delete(key);
  return value;
}
