import { newId, type DecisionDraft } from '@hardwon/core-types';
import { countReplies, digest, type Message, type Reply, type ToolRequest } from './conversation';
import { startTiming, type Timing } from './telemetry';

interface Call {
  /** Known before the call is recorded, so that later calls can name it. */
  decision_id: string;
  /** What a rerun finds it by. */
  key: string;
  timing: Timing;
}

export interface ModelCall extends Call {
  /** Its turn, and which call of that turn it is. Its key adds the name of its run. */
  step: string;
  /** The prompt without its notes, which a rerun may not be given again. */
  messages: Message[];
  /** The length of that as JSON. */
  characters: number;
  /** The run's model call before it. */
  previous: string | undefined;
  /** The tool calls whose results are new to it. */
  influenced_by: string[];
}

export interface ToolCall extends Call, ToolRequest {
  /** Absent when the request came before this run, as one that waited for approval does. */
  asked_by: ModelCall | undefined;
}

/** Undefined unless it is a model call's key. In the first release, runs had no names. */
export function readModelKey(key: string | null): { step: string; run: string } | undefined {
  const [, step, run = ''] = /^(model:[\d.]+)(?:@(.+))?$/.exec(key ?? '') ?? [];
  return step === undefined ? undefined : { step, run };
}

export const modelKey = (step: string, run: string) => (run === '' ? step : `${step}@${run}`);

/** @param asker the id of the model call, or else the turn. */
export function toolKey(asker: string | number, { tool, call_id = '' }: ToolRequest, count = 1) {
  return `tool:${digest([asker, tool, call_id])}.${count}`;
}

/**
 * The shape of a run's tree. A model call is the child of the one before, a tool call is the child
 * of the model call that asked for it, and it influences the next one. So reverting one of several
 * parallel tool calls takes back what followed, and leaves its siblings standing.
 */
export class CallTree {
  /** A digest of the run's first prompt. */
  prompt: string | undefined;
  /** Tells it from the plan's other runs. A replay takes the name of the run that it follows. */
  run: string | undefined;
  #started: ModelCall | undefined;
  #finished: ModelCall | undefined;
  readonly #newResults = new Set<string>();
  readonly #unanswered = new Map<string, { request: ToolRequest; asked_by: ModelCall }>();
  readonly #counts = new Map<string, number>();

  startModelCall(messages: Message[]): ModelCall {
    const decision_id = newId();
    const turn = countReplies(messages) + 1;
    // A call that fails isn't counted, so its retry is the same step.
    const step = `model:${turn}.${(this.#counts.get(`${turn}`) ?? 0) + 1}`;
    this.prompt ??= digest(messages);
    this.run ??= `${this.prompt}.${decision_id}`;
    return (this.#started = {
      decision_id,
      step,
      key: modelKey(step, this.run),
      timing: startTiming(),
      messages,
      characters: JSON.stringify(messages).length,
      previous: this.#finished?.decision_id,
      influenced_by: [...this.#newResults],
    });
  }

  finishModelCall(call: ModelCall, { requests }: Reply): void {
    this.#finished = call;
    this.#count(`${countReplies(call.messages) + 1}`);
    for (const id of call.influenced_by) this.#newResults.delete(id);
    for (const request of requests)
      if (request.call_id) this.#unanswered.set(request.call_id, { request, asked_by: call });
  }

  /** @param turn tells apart the calls that no model call of this run asked for. */
  startToolCall(request: ToolRequest, turn = 0): ToolCall {
    const { call_id = '' } = request;
    const asked_by = this.#unanswered.get(call_id)?.asked_by ?? this.#started;
    this.#unanswered.delete(call_id);
    const asker = asked_by?.decision_id ?? turn;
    const key = toolKey(asker, request, this.#count(toolKey(asker, request)));
    return { ...request, asked_by, key, decision_id: newId(), timing: startTiming() };
  }

  finishToolCall(decision_id: string): void {
    this.#newResults.add(decision_id);
  }

  /** A call that a model asked for, and that no tool has started on. */
  findUnanswered(call_id: string): ToolRequest | undefined {
    return this.#unanswered.get(call_id)?.request;
  }

  #count(name: string): number {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    return count;
  }
}

/** What is known of a model call's decision before the model answers. */
export function draftModelCall(plan_id: string, call: ModelCall): DecisionDraft {
  const { decision_id, key, influenced_by, messages } = call;
  return {
    decision_id,
    plan_id,
    key,
    influenced_by,
    phase: 'execute',
    decision_type: 'implementation_choice',
    origin: 'observed',
    question: 'What next?',
    chosen_option: '(no reply recorded)',
    context_data: { messages },
  };
}

export function describeReply({ text, requests }: Reply): Partial<DecisionDraft> {
  const words = text.trim() || undefined;
  if (requests.length === 0) return words === undefined ? {} : { chosen_option: words };
  return { chosen_option: `Call ${requests.map(({ tool }) => tool).join(', ')}`, rationale: words };
}
