import { isJsonObject } from '../snapshot/json-shape';
import type { JsonValue } from '@hardwon/core-types';

/** Room for the contexts and states of a dozen agents at once. A miss costs only time. */
const CAPACITY = 32;
/** Enough keys to tell one kind of context from another. */
const KEYS_IN_SHAPE = 4;

/**
 * What was worked out for the last value of each plan, field and shape. Shapes are kept apart
 * because an agent alternates between kinds of context, such as a conversation and a tool's input.
 */
export class RecentValues<Entry> {
  readonly #entries = new Map<string, Entry>();

  get(lane: string): Entry | undefined {
    return this.#entries.get(lane);
  }

  set(lane: string, entry: Entry): Entry {
    this.#entries.delete(lane);
    this.#entries.set(lane, entry);
    const [oldest] = this.#entries.keys();
    if (this.#entries.size > CAPACITY && oldest !== undefined) this.#entries.delete(oldest);
    return entry;
  }
}

export function laneOf(plan_id: string, field: string, value: unknown): string {
  const json = value as JsonValue;
  const shape =
    isJsonObject(json) && !ArrayBuffer.isView(json)
      ? Object.keys(json).slice(0, KEYS_IN_SHAPE).join()
      : typeof value;
  return `${plan_id} ${field} ${shape}`;
}
