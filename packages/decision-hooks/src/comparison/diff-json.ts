import type { JsonValue } from '@hardwon/core-types';
import { formatPath, isJsonObject, member, type JsonPath } from '../snapshot/json-shape';
import { align } from './align';

/** One difference between two values. `path` reads like `context_data.messages[3].content`. */
export type Change =
  | { kind: 'added'; path: string; after: JsonValue }
  | { kind: 'removed'; path: string; before: JsonValue }
  | { kind: 'changed'; path: string; before: JsonValue; after: JsonValue };

/** Like the context's hash, this ignores the order of keys. */
export function diffJson(root: string, from: JsonValue, to: JsonValue): Change[] {
  const changes: Change[] = [];
  const compare = (
    steps: JsonPath,
    before: JsonValue | undefined,
    after: JsonValue | undefined,
  ) => {
    if (before === after) return;
    if (Array.isArray(before) && Array.isArray(after)) {
      for (const [old, now] of align(before, after, (item) => JSON.stringify(item))) {
        compare([...steps, (now ?? old)?.index ?? 0], old?.item, now?.item);
      }
    } else if (isJsonObject(before) && isJsonObject(after)) {
      for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
        compare([...steps, key], member(before, key), member(after, key));
      }
    } else {
      const path = formatPath(root, steps);
      if (before === undefined) changes.push({ kind: 'added', path, after: after ?? null });
      else if (after === undefined) changes.push({ kind: 'removed', path, before });
      else changes.push({ kind: 'changed', path, before, after });
    }
  };
  compare([], from, to);
  return changes;
}
