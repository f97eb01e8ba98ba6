import { isDeepStrictEqual } from 'node:util';
import type { Format, Reader } from '../formats/format';
import { fields, isFields, label, text, time, unpack, type Fields } from '../json/loose';
import type { Call } from '../run/call';
import { sessionCallIds, timedCallId } from '../run/ids';
import { Run, type Sink } from '../run/run';
import { callOf, resultOf } from './tools';

const TYPES = new Set([
  'session.start',
  'user.message',
  'assistant.message',
  'tool.execution_start',
]);

/** A session's `events.jsonl`, which also holds its sub-agents' conversations. */
export const format: Format = {
  lists: [],
  recognises: (step) => TYPES.has(label(step.type)) && isFields(step.data),
  open: (sink) => new Events(sink),
};

class Events implements Reader {
  readonly #threads = new Map<string, Run>();
  readonly #running = new Map<string, { run: Run; call: Call }>();
  /** The events that hooks got for calls whose results are still to be logged. */
  readonly #hooked: Fields[] = [];
  #plan_id: string | undefined;
  #nameCall: ReturnType<typeof sessionCallIds> | undefined;
  #cwd: string | undefined;

  constructor(private readonly sink: Sink) {}

  read({ type, data: given, timestamp, agentId }: Fields): void {
    const data = fields(given);
    if (type === 'session.start' && this.#threads.size === 0) {
      this.#plan_id = text(data.sessionId);
      if (this.#plan_id !== undefined) this.#nameCall = sessionCallIds(this.#plan_id);
    }
    if (label(type).startsWith('session.'))
      this.#cwd = text(fields(data.context).cwd) ?? text(data.cwd) ?? this.#cwd;

    const [run, at] = [this.#thread(text(agentId) ?? 'main'), time(timestamp)];
    run.root ??= this.#cwd;
    run.advance(at);
    if (type === 'user.message')
      run.prompt(label(data.content), { automatic: 'source' in data && data.source !== 'user' });
    else if (type === 'assistant.message') run.say('assistant', text(data.content));
    else if (type === 'tool.execution_start') this.#readCall(run, data, at);
    else if (type === 'tool.execution_complete') this.#readResult(data);
    else if (type === 'hook.start' && /^postToolUse/i.test(label(data.hookType)))
      this.#hooked.push(fields(data.input));
  }

  end(): void {
    for (const run of this.#threads.values()) run.end();
  }

  #thread(thread: string): Run {
    const options = { source: 'copilot', plan_id: this.#plan_id, thread, live: true };
    const run = this.#threads.get(thread) ?? new Run(this.sink, options);
    this.#threads.set(thread, run);
    // A sub-agent's calls end before the call that started it, so it may be first to name the plan.
    run.task ??= this.#threads.get('main')?.task;
    return run;
  }

  #readCall(run: Run, data: Fields, at: string | undefined): void {
    const [id, tool] = [text(data.toolCallId), text(data.toolName)];
    if (id === undefined || tool === undefined) return;
    const call = {
      id,
      action_id: this.#nameCall?.(id, at),
      ...callOf(tool, data.arguments),
      cwd: this.#cwd,
    };
    this.#running.set(id, { run, call });
    run.call(call);
  }

  #readResult({ toolCallId, success, result, error }: Fields): void {
    const { run, call } = this.#running.get(label(toolCallId)) ?? {};
    this.#running.delete(label(toolCallId));
    if (!run || !call) return;
    const content = label(fields(result).content);
    const failure = success === false ? (text(fields(error).message) ?? content) : undefined;
    call.hook_ids = this.#takeHookIds(call);
    run.answer(call, resultOf(call.tool, content, failure));
  }

  /** A hook is told no id, so it names a call by the time of its event, which is logged here. */
  #takeHookIds({ tool, input }: Call): string[] | undefined {
    const events = this.#hooked.filter(({ toolName }) => toolName === tool);
    const event = events.find(({ toolArgs }) => isDeepStrictEqual(input, unpack(toolArgs)));
    if (!event) return undefined;
    this.#hooked.splice(this.#hooked.indexOf(event), 1);
    const id = timedCallId(label(event.sessionId), event.timestamp, input);
    return id === undefined ? undefined : [id];
  }
}
