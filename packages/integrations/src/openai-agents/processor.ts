import { newId } from '@hardwon/core-types';
import { digest, type Reply } from '../plan/conversation';
import type { ModelCall } from '../plan/call-tree';
import type { WatchedPlan } from '../plan/watched-plan';
import { readReply, readToolCall, type Span } from './spans';

const UNTRACED: Reply = { text: '', requests: [] };
/** Bounds the memory of calls that never run, such as those that a person rejects. */
const MOST_EXPECTED = 10_000;

/** A model call and the tool calls that it leads to, whose spans have one parent. */
interface Turn {
  plan: WatchedPlan<unknown>;
  /** Until it is recorded. */
  call: ModelCall | undefined;
  failed?: boolean;
}

/** A tracing processor that hands each span to the plan whose turn it is part of. */
export class PlanProcessor {
  /** False until it is added, and again once `setTraceProcessors` has replaced it. */
  is_added = false;
  readonly #turns = new Map<string, Turn>();
  /** A call that waits for approval runs in a later `run` of its trace, before any turn starts. */
  readonly #expected = new Map<string, WeakRef<WatchedPlan<unknown>>>();

  /** @param span_id of the span in which the model is about to be called. */
  watch(span_id: string, plan: WatchedPlan<unknown>, call: ModelCall | undefined): void {
    this.#turns.set(span_id, { plan, call });
  }

  async onSpanEnd(span: Span): Promise<void> {
    const ended = this.#turns.get(span.spanId);
    this.#turns.delete(span.spanId);
    if (ended && !ended.failed) this.#finishModelCall(ended, UNTRACED, span);

    const turn = this.#turns.get(span.parentId ?? '');
    const { type, name, input } = span.spanData;
    if (turn && (type === 'response' || type === 'generation')) {
      const reply = readReply(span);
      this.#finishModelCall(turn, reply, span);
      for (const request of reply.requests)
        this.#expect(digest([span.traceId, request.tool, request.input]), turn.plan);
    } else if (type === 'function') {
      // A custom model may have no span of its own.
      if (turn) this.#finishModelCall(turn, UNTRACED);
      const key = digest([span.traceId, name, input]);
      const plan = turn?.plan ?? this.#expected.get(key)?.deref();
      this.#expected.delete(key);
      if (!plan) return;
      const { request, ending } = readToolCall(span);
      const call = plan.calls.startToolCall(request);
      if (span.startedAt) call.timing.began = Date.parse(span.startedAt);
      plan.finishToolCall(call, ending);
    }
  }

  async shutdown(): Promise<void> {
    this.is_added = false;
  }

  async forceFlush(): Promise<void> {}
  async onTraceStart(): Promise<void> {}
  async onTraceEnd(): Promise<void> {}
  async onSpanStart(): Promise<void> {}

  #finishModelCall(turn: Turn, reply: Reply, { error }: Partial<Span> = {}): void {
    const { plan, call } = turn;
    if (!call) return;
    if (error) {
      // The SDK may try the same call again, so the failure gets an id of its own.
      plan.failModelCall({ ...call, decision_id: newId() }, error.data?.error ?? error.message);
      turn.failed = true;
    } else {
      plan.finishModelCall(call, reply);
      turn.call = undefined;
    }
  }

  #expect(key: string, plan: WatchedPlan<unknown>): void {
    const [oldest = ''] = this.#expected.keys();
    if (this.#expected.size >= MOST_EXPECTED) this.#expected.delete(oldest);
    this.#expected.set(key, new WeakRef(plan));
  }
}
