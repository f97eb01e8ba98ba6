import type { TranscriptEvent, TranscriptMessage, TranscriptPrompt } from '@hardwon/core-types';
import { Backlog } from './backlog';
import { isStoppedByUs, type Call, type Result } from './call';
import { ContentId } from './content-id';

/** Where a file's runs report to, and where in the file its reader is. */
export interface Sink {
  file: string;
  /** Dates the runs of a format that has no times. */
  modified_at: string;
  line: number | null;
  events: TranscriptEvent[];
}

interface RunOptions {
  source: string;
  /** The session's id. A run without one is named by its content, up to its first result. */
  plan_id?: string | undefined;
  thread?: string | undefined;
  /** True for a log that the agent appends to, where a call may yet get its result. */
  live?: boolean;
}

type Typed = Pick<TranscriptPrompt, 'text' | 'at'>;

interface OpenCall {
  call: Call;
  action_id: string;
  at: string;
  line: number | null;
  messages: TranscriptMessage[];
  typed: Typed[];
  rationale: string | null;
  result?: Result;
}

/** A call is taken as never answered once this many later ones have been. */
const MOST_OVERTAKEN = 32;
/** Above any batch of parallel calls; it bounds a log that has lost its results. */
const MOST_OPEN = 512;

/** One conversation. A format's reader tells it what happened, and it pairs calls with results. */
export class Run {
  /** The folder that the agent started in. */
  root: string | undefined;
  task: string | undefined;

  readonly #sink: Sink;
  readonly #options: RunOptions;
  readonly #backlog = new Backlog();
  readonly #content = new ContentId();
  readonly #open: OpenCall[] = [];
  /** What the user has typed since the last call. */
  #typed: Typed[] = [];
  #plan_id: string | undefined;
  #started_at: string | undefined;
  #at: string | undefined;
  #rationale: string | null = null;
  #spoke = false;

  constructor(sink: Sink, options: RunOptions) {
    this.#sink = sink;
    this.#options = options;
  }

  /** Dates what follows. */
  advance(at: string | undefined): void {
    this.#at = at ?? this.#at;
    this.#started_at ??= at;
  }

  say(role: 'system' | 'user' | 'assistant', content: string | undefined): void {
    if (content === undefined || !/\S/.test(content)) return;
    this.#spoke = true;
    this.#rationale = role === 'assistant' ? content : null;
    this.#add({ role, content });
  }

  /** A message in the user's name. The first that isn't `automatic` is the task, if it may be. */
  prompt(content: string, { automatic = false, may_be_task = true } = {}): void {
    if (!/\S/.test(content)) return;
    if (!automatic && may_be_task) this.task ??= content;
    this.#spoke = true;
    this.#rationale = null;
    // Whatever a sub-agent is asked, its parent wrote.
    const typed = !automatic && (this.#options.thread ?? 'main') === 'main';
    if (typed) this.#typed.push({ text: content, at: this.#at ?? this.#sink.modified_at });
    if (this.#typed.length > MOST_OPEN) this.#typed.shift();
    this.#add({ role: 'user', content }, typed ? {} : { automatic: true });
  }

  call(call: Call): void {
    const messages = this.#backlog.take();
    this.#add({
      role: 'assistant',
      tool_call: { id: call.id, name: call.tool, input: call.input },
    });
    const { action_id = this.#content.read() } = call;
    if (this.#open.some((open) => open.action_id === action_id)) {
      // A line written twice.
      this.#backlog.take();
      for (const message of messages) this.#backlog.add(message);
      return;
    }
    const at = this.#at ?? this.#sink.modified_at;
    const { line } = this.#sink;
    const typed = this.#typed.splice(0);
    this.#open.push({ call, action_id, at, line, messages, typed, rationale: this.#rationale });
    if (this.#open.length > MOST_OPEN) this.#emitOldest();
  }

  /** The latest unanswered call with that id; with no id, the oldest unanswered. */
  waiting(id?: string): Call | undefined {
    return id === undefined
      ? this.#open.find(({ result }) => !result)?.call
      : this.#open.findLast(({ call, result }) => !result && call.id === id)?.call;
  }

  answer(call: Call, result: Result): void {
    const open = this.#open.find((candidate) => candidate.call === call);
    if (open) open.result = result;
    this.#rationale = null;
    this.#add({ role: 'tool', tool_call_id: call.id, content: result.output });
    while (this.#open[0]?.result || this.#answeredCount() > MOST_OVERTAKEN) this.#emitOldest();
  }

  end(): void {
    // Were a running call stored now, its failure would later be skipped as already known.
    const running: OpenCall[] = [];
    for (let open; (open = this.#open[0]);) {
      if (open.result || !this.#options.live) this.#emitOldest();
      else running.push(this.#leaveOutOldest(open));
    }
    const { file, events } = this.#sink;
    for (const { line } of running)
      events.push({ type: 'problem', kind: 'unanswered', file, line, cause: 'has no result yet' });
    if (this.#spoke && running.length === 0) this.#announce(true);
    if (this.#plan_id !== undefined) this.#emitPrompts(this.#plan_id, this.#typed);
  }

  #answeredCount(): number {
    return this.#open.filter(({ result }) => result).length;
  }

  #add(message: TranscriptMessage, marks: { automatic?: true } = {}): void {
    this.#backlog.add({ ...message, ...marks });
    if (this.#options.plan_id === undefined) this.#content.add([this.#at, message]);
  }

  #announce(empty: boolean): string {
    if (this.#plan_id !== undefined) return this.#plan_id;
    const { source, plan_id = this.#content.read() } = this.#options;
    const at = this.#started_at ?? this.#sink.modified_at;
    const [task, root] = [this.task ?? null, this.root ?? null];
    const named_by_content = this.#options.plan_id === undefined;
    this.#sink.events.push({
      type: 'plan',
      plan_id,
      source,
      task,
      root,
      at,
      empty,
      named_by_content,
    });
    return (this.#plan_id = plan_id);
  }

  #emitPrompts(plan_id: string, typed: Typed[]): void {
    // A run with no id may yet prove to be another plan.
    if (this.#options.plan_id === undefined) return;
    const { file, events } = this.#sink;
    for (const prompt of typed.splice(0))
      if (prompt.text !== this.task) events.push({ type: 'prompt', plan_id, file, ...prompt });
  }

  /** What was said before it goes with the next call. */
  #leaveOutOldest(open: OpenCall): OpenCall {
    this.#open.shift();
    const next = this.#open[0];
    (next?.typed ?? this.#typed).unshift(...open.typed);
    if (next) next.messages = [...open.messages, ...next.messages];
    else
      for (const message of [...open.messages, ...this.#backlog.take()]) this.#backlog.add(message);
    return open;
  }

  #emitOldest(): void {
    const [open] = this.#open;
    if (!open) return;
    if (open.result && isStoppedByUs(open.result)) return void this.#leaveOutOldest(open);
    this.#open.shift();
    const { call, action_id, at, line, messages, rationale } = open;
    const { tool, input, command, cwd, hook_ids } = call;
    const result: Result = open.result ?? { output: '', outcome: 'unknown' };
    const plan_id = this.#announce(false);
    this.#emitPrompts(plan_id, open.typed);
    this.#sink.events.push({
      type: 'action',
      action: { action_id, plan_id, at, tool, input, command, cwd, ...result },
      ...(hook_ids && { hook_ids }),
      thread: this.#options.thread ?? 'main',
      messages,
      rationale,
      file: this.#sink.file,
      line,
    });
  }
}
