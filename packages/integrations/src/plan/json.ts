import { types } from 'node:util';
import type { JsonValue } from '@hardwon/core-types';

/** An object's fields, or none if the value is no object. For reading what an SDK leaves untyped. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** A copy by JSON's rules, as a model would be sent it, with bytes as `{ $bytes: base64 }`. */
export function toJson(value: unknown): JsonValue {
  const text = JSON.stringify(value, function (this: Record<string, unknown>, key, part: unknown) {
    // A Buffer's toJSON has run on `part` by now.
    const given = this[key];
    return types.isUint8Array(given) ? { $bytes: Buffer.from(given).toString('base64') } : part;
  }) as string | undefined;
  return JSON.parse(text ?? 'null') as JsonValue;
}

/** Undoes `toJson`, as far as that can be done. */
export function fromJson(value: JsonValue): unknown {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) => {
    const { $bytes } = fieldsOf(part);
    return typeof $bytes === 'string' ? new Uint8Array(Buffer.from($bytes, 'base64')) : part;
  });
}

/** SDKs pass arguments and results as text, whether or not that text is JSON. */
export function parseIfJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
