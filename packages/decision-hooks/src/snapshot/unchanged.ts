import type { JsonValue } from '@hardwon/core-types';

/** Deep enough for an SDK's messages. A miss is read again at each level, at most this often. */
const LEVELS = 6;

/**
 * The quick check that most of a conversation passes at each step: it makes no copy, and gives up
 * on anything but plain data.
 *
 * @returns the size that copying would count, or NaN unless the value equals `copy`.
 */
export function sizeIfUnchanged(
  value: unknown,
  copy: JsonValue | undefined,
  levels = LEVELS,
): number {
  if (typeof copy !== 'object' || copy === null) {
    return value === copy && copy !== undefined ? sizeOfPrimitive(copy) : NaN;
  }
  if (typeof value !== 'object' || value === null || levels === 0 || 'toJSON' in value) return NaN;

  if (Array.isArray(copy)) {
    if (!Array.isArray(value) || value.length !== copy.length) return NaN;
    let size = copy.length + 2;
    for (let index = 0; index < copy.length && size >= 0; index++) {
      size += sizeIfUnchanged(value[index], copy[index], levels - 1);
    }
    return size;
  }

  if (Object.getPrototypeOf(value) !== Object.prototype) return NaN;
  const keys = Object.keys(copy);
  let size = 0;
  let matched = 0;
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    size += key.length + 4;
    if (item === undefined) continue;
    if (key !== keys[matched++]) return NaN;
    size += sizeIfUnchanged(item, copy[key], levels - 1);
  }
  return matched === keys.length ? size : NaN;
}

/** Its length as JSON, but for escapes, which would take a scan to count. */
export function sizeOfPrimitive(value: string | number | boolean | null): number {
  return typeof value === 'string' ? value.length + 2 : String(value).length;
}
