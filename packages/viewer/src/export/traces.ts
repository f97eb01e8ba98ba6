import { createHash } from 'node:crypto';
import { compare, NO_COMPARISON, toProduct, type Comparison } from '../read/decision';
import type { Step } from '../read/plan';
import { isBlank, toSnapshot } from '../read/snapshot';
import type { ViewerSource } from '../source';
import type { Block, Snapshot } from '../views';
import type { PackedTrace, Turn } from './bundle';

/**
 * Each snapshot is read whole, so the cost of a conversation grows with the square of its length.
 * This many characters cover about 400 calls of 3,000 characters each, a long real session.
 */
const MOST_READ_PER_PLAN = 300_000_000;
/** Fetching a record costs about as much as reading this many characters. */
const RECORD_COST = 300;

/** A snapshot, with the index of the turn that each of its messages became. */
interface Seen extends Snapshot {
  decision_id: string;
  turns: number[];
}

const isSame = (a: Block, b: Block | undefined) => a.label === b?.label && a.text === b.text;

/** Reads what decisions saw and produced, and keeps each message of a conversation once. */
export class TraceReader {
  readonly #turns = new Map<string, number>();

  /** @param only the plans whose text may be shown; by default, all. */
  constructor(
    private readonly source: ViewerSource,
    private readonly only: Set<string> | undefined,
    private readonly onTurn: (turn: Turn) => void,
  ) {}

  /** Yields a plan's traces in sequence, and stops early if they are too long to read. */
  async *read(steps: Step[]): AsyncGenerator<PackedTrace> {
    const { decisions } = this.source;
    const has_context = new Map<string | null, boolean>();
    let latest: Seen | undefined;
    let cost = 0;

    for (const step of steps.toSorted((a, b) => a.node.sequence_number - b.node.sequence_number)) {
      if (cost > MOST_READ_PER_PLAN) return;
      const { decision_id, parent_decision_id, result_ref } = step.node;
      // Only an explanation holds the result, and it reads the whole plan.
      const explanation = result_ref === null ? undefined : await decisions.explain(decision_id);
      const context = explanation ?? (await decisions.context(decision_id));
      const seen = this.#note(decision_id, toSnapshot(context), latest);
      cost += explanation ? steps.length * RECORD_COST : 0;
      for (const { text } of [...seen.messages, ...seen.fields]) cost += text.length + RECORD_COST;

      // The step before is the parent if that has a context, else the latest decision that has one.
      const is_parent_known = parent_decision_id === null || has_context.has(parent_decision_id);
      const before = has_context.get(parent_decision_id) ? parent_decision_id : latest?.decision_id;
      const from = (is_parent_known && before) || undefined;
      const comparison = isBlank(seen)
        ? NO_COMPARISON
        : ((latest && from === latest.decision_id ? findAppended(latest, seen) : undefined) ??
          (await this.#compare({ from, to: decision_id })));

      has_context.set(decision_id, context.context_data !== null);
      if (context.context_data !== null) latest = seen;
      const product = toProduct(step, explanation?.result ?? null);
      yield {
        decision_id,
        turn: seen.turns.at(-1) ?? null,
        fields: seen.fields,
        ...comparison,
        ...product,
      };
    }
  }

  /** The step before may be in another plan, and a difference quotes both sides. */
  async #compare(pair: { from?: string; to: string }): Promise<Comparison> {
    const comparison = await compare(this.source, pair);
    if (!this.only || comparison.from_id === null) return comparison;
    const before = await this.source.decisions.get(comparison.from_id);
    return before && this.only.has(before.plan_id) ? comparison : NO_COMPARISON;
  }

  #note(decision_id: string, snapshot: Snapshot, latest: Seen | undefined): Seen {
    const { messages } = snapshot;
    const first_new = messages.findIndex((message, at) => !isSame(message, latest?.messages[at]));
    const turns = latest?.turns.slice(0, first_new === -1 ? messages.length : first_new) ?? [];
    for (const message of messages.slice(turns.length)) {
      const turn = { ...message, previous: turns.at(-1) ?? null };
      const key = createHash('sha256').update(JSON.stringify(turn)).digest('base64');
      if (!this.#turns.has(key)) {
        this.#turns.set(key, this.#turns.size);
        this.onTurn(turn);
      }
      turns.push(this.#turns.get(key) ?? 0);
    }
    return { ...snapshot, decision_id, turns };
  }
}

/** The usual difference, which needs no second reading: the conversation has only grown. */
function findAppended(before: Seen, after: Seen): Comparison | undefined {
  const { length } = before.turns;
  const has_only_grown =
    length > 0 &&
    after.turns[length - 1] === before.turns[length - 1] &&
    after.fields.length === before.fields.length &&
    after.fields.every((field, at) => isSame(field, before.fields[at]));
  if (!has_only_grown) return undefined;
  return {
    from_id: before.decision_id,
    differences: after.messages.slice(length).map((message) => ({ kind: 'added', ...message })),
  };
}
