import { typedByPerson } from '@hardwon/error-patterns';
import { contentText, fields, label, integer, isFields, text, time, unpack } from '../json/loose';
import type { Fields } from '../json/loose';
import type { Call, Result } from '../run/call';
import { sessionCallIds } from '../run/ids';
import { Run, type Sink } from '../run/run';
import type { Format, Reader } from '../formats/format';
import { shellCommand } from '../formats/shell-call';
import { readCodexOutput } from './output';
import { scriptedCommand } from './script';

const LINE_TYPES = new Set(['session_meta', 'response_item', 'event_msg', 'turn_context']);
const CALLS = new Set(['function_call', 'custom_tool_call', 'local_shell_call']);
const HOOKED_ITEMS = new Set(['CommandExecution', 'FileChange', 'McpToolCall']);
/** The tools that run a script, and wait for it. */
const SCRIPT_TOOLS = new Set(['exec', 'wait']);
/** What is kept of a background command's output until it ends: the end says why it failed. */
const LONGEST_POLLED_OUTPUT = 64_000;

export const format: Format = {
  lists: [],
  recognises: (step) =>
    (LINE_TYPES.has(label(step.type)) && isFields(step.payload)) ||
    CALLS.has(label(step.type)) ||
    isBareHeader(step),
  open: (sink) => new Rollout(sink),
};

/** The first releases wrote the session's header, and then its items, with no envelope. */
function isBareHeader(step: Fields): boolean {
  return 'id' in step && 'timestamp' in step && 'instructions' in step;
}

class Rollout implements Reader {
  readonly #sink: Sink;
  /** Null for a thread that is passed over. */
  #run: Run | null | undefined;
  #nameCall: ReturnType<typeof sessionCallIds> | undefined;
  #cwd: string | undefined;
  #latest: Call | undefined;
  /** What events said of a call before its output came. */
  readonly #reported = new WeakMap<Call, Partial<Result>>();
  readonly #background = new Map<number | undefined, Result & { first: Call }>();

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  read(step: Fields): void {
    const item = isFields(step.payload) ? step.payload : step;
    if (this.#run === undefined) this.#run = this.#start(step, item);
    const run = this.#run;
    if (!run) return;
    const at = time(step.timestamp);
    run.advance(at);
    if (step.type === 'event_msg') return this.#readEvent(run, item);

    this.#cwd = text(item.cwd) ?? this.#cwd;
    run.root ??= this.#cwd;
    const type = label(item.type);
    if (type === 'message') this.#readMessage(run, item);
    else if (type === 'reasoning') run.say('assistant', contentText(item.summary));
    else if (CALLS.has(type)) this.#readCall(run, item, at);
    else if (type.endsWith('_call_output')) this.#readOutput(run, item);
  }

  get finished(): boolean {
    return this.#run === null;
  }

  end(): void {
    this.#run?.end();
  }

  /** A fork repeats its parent's header after its own, so only the first names the plan. */
  #start(step: Fields, item: Fields): Run | null {
    const header = step.type === 'session_meta' || isBareHeader(step) ? item : {};
    const { subagent } = fields(header.source);
    // The thread that reviews requests for approval only reads what another thread did.
    if (fields(subagent).other === 'guardian' || subagent === 'guardian') return null;

    // A sub-agent belongs to its parent's plan, as its hook events say too.
    const own = text(header.id);
    const parent = header.session_id ?? fields(fields(subagent).thread_spawn).parent_thread_id;
    const plan_id = (subagent === undefined ? undefined : text(parent)) ?? own;
    if (plan_id !== undefined) this.#nameCall = sessionCallIds(plan_id);
    const thread = plan_id === own ? undefined : own;
    return new Run(this.#sink, { source: 'codex', plan_id, thread, live: true });
  }

  #readMessage(run: Run, { role, content }: Fields): void {
    const words = contentText(content);
    if (role !== 'user') return run.say(role === 'assistant' ? role : 'system', words);
    const automatic = typedByPerson(words) === '';
    if (automatic) this.#cwd ??= /<cwd>([^<\n]+)<\/cwd>/.exec(words)?.[1];
    run.prompt(words, { automatic });
  }

  #readCall(run: Run, item: Fields, at: string | undefined): void {
    const id = text(item.call_id) ?? text(item.id);
    if (id === undefined) return;
    const tool = text(item.name) ?? 'local_shell';
    const input = unpack(item.arguments) ?? item.input ?? item.action;
    const scripted = tool === 'exec' ? scriptedCommand(input) : {};
    const command = scripted.command ?? shellCommand(tool, input);
    const cwd = scripted.cwd ?? text(fields(input).workdir) ?? this.#cwd;
    this.#latest = { id, action_id: this.#nameCall?.(id, at), tool, input, command, cwd };
    run.call(this.#latest);
  }

  /** A call made by a script has an id of its own, and belongs to the script that is running. */
  #readEvent(run: Run, event: Fields): void {
    const scripted = this.#latest?.tool === 'exec' ? this.#latest : undefined;
    const call = run.waiting(label(event.call_id)) ?? scripted;
    const ended = event.type === 'item_completed' ? fields(event.item) : event;
    // A hook sees a script's calls one by one.
    if (this.#latest && HOOKED_ITEMS.has(label(ended.type)) && SCRIPT_TOOLS.has(this.#latest.tool))
      (this.#latest.hook_ids ??= []).push(label(ended.id));
    if (!call) return;
    const { Ok, Err } = fields(ended.result);
    const exit_code = integer(ended.exit_code);
    if (ended.status === 'declined') this.#reported.set(call, { outcome: 'refused' });
    else if (Err !== undefined || fields(Ok).isError === true || ended.success === false)
      this.#reported.set(call, { outcome: 'failed' });
    else if (exit_code !== undefined && call.command) this.#reported.set(call, { exit_code });
  }

  #readOutput(run: Run, item: Fields): void {
    const call = run.waiting(label(item.call_id));
    if (!call) return;
    const { process_id, ...read } = readCodexOutput(item.output);
    let result: Result = { ...this.#reported.get(call), ...read };

    // The poll that sees a background command end takes that command's place.
    const polled = call.tool === 'write_stdin' ? integer(fields(call.input).session_id) : undefined;
    const started = this.#background.get(polled);
    this.#background.delete(polled);
    const command = started?.command ?? call.command;
    const output = (started?.output ?? '') + result.output;
    if (process_id !== undefined)
      this.#background.set(process_id, {
        first: started?.first ?? call,
        command,
        output: output.slice(-LONGEST_POLLED_OUTPUT),
      });
    else if (started) {
      result = { ...result, command, output };
      // A hook hears of that end under the id of the call that began it.
      call.hook_ids = [started.first.action_id ?? started.first.id];
    }
    run.answer(call, result);
  }
}
