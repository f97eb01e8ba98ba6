import { newId, type DecisionDraft } from '@hardwon/core-types';
import { countReplies, digest, type Message, type Reply, type ToolRequest } from './conversation';

/** Starts the key of each model call, which tells it from the plan's other decisions. */
export const MODEL_KEY = 'model:';

export interface ModelCall {
  /** Known before the call is recorded, so that its tool calls can name it. */
  decision_id: string;
  /** What a rerun finds it by: its turn, and which call of that turn it is. */
  key: string;
  /** The prompt without its notes, which a rerun may not be given again. */
  messages: Message[];
  parent_decision_id: string | null;
  /** The tool calls whose results are new to it. */
  influenced_by: string[];
  replayed: boolean;
}

export interface ToolCall extends ToolRequest {
  key: string;
  /** Absent when the request came before this run, as one that waited for approval does. */
  asked_by: ModelCall | undefined;
}

/**
 * The shape of a run's tree. A model call is the child of the one before, a tool call is the child
 * of the model call that asked for it, and it influences the next one. So reverting one of several
 * parallel tool calls takes back what followed, and leaves its siblings standing.
 */
export class CallTree {
  /** The decision of the task, and the plan's last model call from an earlier run. */
  origins: { task?: string; earlier?: string } = {};
  #started: ModelCall | undefined;
  #finished: ModelCall | undefined;
  readonly #newResults = new Set<string>();
  readonly #unanswered = new Map<string, { request: ToolRequest; asked_by: ModelCall }>();
  readonly #counts = new Map<string, number>();

  startModelCall(messages: Message[]): ModelCall {
    const turn = countReplies(messages) + 1;
    const { task = null, earlier = task } = this.origins;
    return (this.#started = {
      decision_id: newId(),
      // A call that fails isn't counted, so its retry is the same step.
      key: `${MODEL_KEY}${turn}.${(this.#counts.get(`${turn}`) ?? 0) + 1}`,
      messages,
      parent_decision_id: this.#finished?.decision_id ?? (turn > 1 ? earlier : task),
      influenced_by: [...this.#newResults],
      replayed: false,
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
    const { call_id = '', tool } = request;
    const asked_by = this.#unanswered.get(call_id)?.asked_by ?? this.#started;
    this.#unanswered.delete(call_id);
    const name = digest([asked_by?.decision_id ?? turn, tool, call_id]);
    return { ...request, asked_by, key: `tool:${name}.${this.#count(name)}` };
  }

  finishToolCall(decision_id: string): void {
    this.#newResults.add(decision_id);
  }

  /** A call that a model asked for, and that no tool has started on. */
  findUnanswered(call_id: string): ToolRequest | undefined {
    return this.#unanswered.get(call_id)?.request;
  }

  /** Where a tool call stands, and what the agent saw when it asked for it. */
  placeToolCall({ key, asked_by }: ToolCall) {
    return {
      key,
      parent_decision_id:
        asked_by?.decision_id ?? this.origins.earlier ?? this.origins.task ?? null,
      context_data: asked_by && { messages: asked_by.messages },
    } satisfies Partial<DecisionDraft>;
  }

  #count(name: string): number {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    return count;
  }
}

/** What is known of a model call's decision before the model answers. */
export function draftModelCall(plan_id: string, call: ModelCall): DecisionDraft {
  const { decision_id, key, parent_decision_id, influenced_by, messages } = call;
  return {
    decision_id,
    plan_id,
    key,
    parent_decision_id,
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
