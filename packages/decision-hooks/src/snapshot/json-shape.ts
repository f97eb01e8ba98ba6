import type { JsonObject, JsonValue } from '@hardwon/core-types';

export function isJsonObject(value: JsonValue | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Unlike `object[key]`, finds nothing under an inherited name such as `constructor`. */
export function member(value: JsonValue | undefined, key: string): JsonValue | undefined {
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** How many characters, or items that are the very same, two texts or lists start with. */
export function sharedPrefix(a: ArrayLike<JsonValue>, b: ArrayLike<JsonValue>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export type JsonPath = (string | number)[];

/** As it would be written in code: `context_data.messages[3]["content-type"]`. */
export function formatPath(root: string, path: JsonPath): string {
  const steps = path.map((step) =>
    typeof step === 'string' && /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(step)
      ? `.${step}`
      : `[${JSON.stringify(step)}]`,
  );
  return root + steps.join('');
}
