import type { JsonObject, JsonValue } from '@hardwon/core-types';
import { copyJson } from '../snapshot/copy-json';
import { PART_THRESHOLD } from '../snapshot/encode';
import { isJsonObject, member, sharedPrefix } from '../snapshot/json-shape';

/** Returns the value with its secrets replaced. If it rejects, nothing is recorded. */
export type Redactor = (value: JsonValue) => Promise<JsonValue>;

/** A value before and after redaction. */
export interface Redacted<Value extends JsonValue = JsonValue> {
  raw: Value;
  clean: Value;
}

/** What of a value the redactor has yet to see, and how its answer fits in with the rest. */
interface Pending {
  unseen: JsonValue;
  /** Undefined if the redactor changed the shape, so that the answer can't be placed. */
  merge(answer: JsonValue | undefined): JsonValue | undefined;
}

/**
 * Redacts `raw` without showing the redactor again what it shares with `earlier`. What is new keeps
 * the keys above it and the short values beside it, since a secret is often known by those.
 */
export async function redactChanges(
  redactor: Redactor,
  raw: JsonValue,
  earlier?: Redacted,
): Promise<JsonValue> {
  if (earlier?.raw === raw) return earlier.clean;
  // The redactor gets its own copy, which it may edit.
  const ask = async (value: JsonValue) =>
    copyJson(await redactor(structuredClone(value)), "the redactor's answer");
  const pending = findPending(raw, earlier?.raw, earlier?.clean);
  const merged = pending.merge(await ask(pending.unseen));
  return merged === undefined ? ask(raw) : merged;
}

function findPending(value: JsonValue, raw?: JsonValue, clean?: JsonValue): Pending {
  if (
    Array.isArray(value) &&
    Array.isArray(raw) &&
    Array.isArray(clean) &&
    raw.length === clean.length
  ) {
    return pendingItems(value, { raw, clean });
  }
  if (isJsonObject(value) && isJsonObject(raw) && isJsonObject(clean))
    return pendingMembers(value, { raw, clean });
  return { unseen: value, merge: (answer) => answer };
}

function pendingItems(items: JsonValue[], { raw, clean }: Redacted<JsonValue[]>): Pending {
  let start = sharedPrefix(items, raw);
  // A flag stays with the value that follows it.
  const last = items[start - 1];
  if (typeof last === 'string' && last.startsWith('-') && !standsAlone(last)) start--;

  const known = new Map(raw.slice(start).map((item, offset) => [item, clean[start + offset]]));
  const merged = clean.slice(0, start);
  const pending: [number, Pending][] = [];
  items.slice(start).forEach((item, offset) => {
    const index = start + offset;
    const seen = standsAlone(item) ? known.get(item) : undefined;
    if (seen === undefined) pending.push([index, findPending(item, raw[index], clean[index])]);
    merged.push(seen ?? null);
  });
  return {
    unseen: pending.map(([, { unseen }]) => unseen),
    merge(answer) {
      if (!Array.isArray(answer) || answer.length !== pending.length) return undefined;
      for (const [position, [index, item]] of pending.entries()) {
        const value = item.merge(answer[position]);
        if (value === undefined) return undefined;
        merged[index] = value;
      }
      return merged;
    },
  };
}

function pendingMembers(object: JsonObject, { raw, clean }: Redacted<JsonObject>): Pending {
  const pending = new Map<string, Pending>();
  for (const [key, value] of Object.entries(object)) {
    const [before, after] = [member(raw, key), member(clean, key)];
    if (value !== before || after === undefined || !standsAlone(value)) {
      pending.set(key, findPending(value, before, after));
    }
  }
  return {
    unseen: Object.fromEntries([...pending].map(([key, { unseen }]) => [key, unseen])),
    merge(answer) {
      if (!isJsonObject(answer) || Object.keys(answer).length !== pending.size) return undefined;
      const entries = Object.keys(object).map((key) => {
        const changed = pending.get(key);
        return [key, changed ? changed.merge(member(answer, key)) : clean[key]] as const;
      });
      return entries.some(([, value]) => value === undefined)
        ? undefined
        : (Object.fromEntries(entries) as JsonObject);
    },
  };
}

function standsAlone(value: JsonValue): boolean {
  return typeof value === 'string'
    ? value.length >= PART_THRESHOLD
    : typeof value === 'object' && value !== null;
}
