import type { JsonValue } from '@hardwon/core-types';

/** An object's fields, or none if the value is no object. For reading what an SDK leaves untyped. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** Such as `Map` or `BigInt`, whichever realm the value is from. */
export const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** A copy to read, by JSON's rules, that also shows bytes, a BigInt and what a Map or Set holds. */
export function toJson(value: unknown): JsonValue {
  const text = JSON.stringify(value, function (this: Record<string, unknown>, key, part: unknown) {
    // A Buffer's toJSON has run on `part` by now.
    const given = this[key];
    if (typeof part === 'bigint') return String(part);
    const kind = typeof given === 'object' ? kindOf(given) : '';
    if (kind === 'Uint8Array')
      return { $bytes: Buffer.from(given as Uint8Array).toString('base64') };
    if (kind === 'Map') return Object.fromEntries(given as Map<string, unknown>);
    return kind === 'Set' ? [...(given as Set<unknown>)] : part;
  }) as string | undefined;
  return JSON.parse(text ?? 'null') as JsonValue;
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
