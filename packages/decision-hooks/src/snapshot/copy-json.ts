import { ValidationError, type JsonValue } from '@hardwon/core-types';
import { formatPath, isJsonObject, type JsonPath } from './json-shape';
import { sizeIfUnchanged, sizeOfPrimitive } from './unchanged';

/** About the length of the value as JSON: eight times a context window of a million tokens. */
const MAX_CHARACTERS = 32 * 2 ** 20;
/** Far beyond real data, and a fraction of what Node's default stack allows. */
const MAX_DEPTH = 500;
const BOXED_KINDS = ['String', 'Number', 'Boolean', 'BigInt', 'Symbol'];

/** The last copy of each list item, to compare with when the item moves, as in a sliding window. */
const lastCopies = new WeakMap<object, JsonValue>();

/** What a hook has copied, the service behind it needn't read again. */
const wholeCopies = new WeakSet<object>();

/**
 * Copies a value by JSON's rules, and refuses what those would lose without a word.
 *
 * Whatever equals its counterpart in `earlier`, a copy that this made before, is that counterpart.
 * Later stages can so skip unchanged parts by identity, and nobody may edit a copy. All of the
 * value is read on each call, since the caller may have edited it in place; that is cheap, because
 * a string that is compared with itself isn't scanned.
 *
 * @param name what to call the value in an error.
 */
export function copyJson(value: unknown, name: string, earlier?: JsonValue): JsonValue {
  if (wholeCopies.has(value as object)) return value as JsonValue;
  const copy = new Copier(name).copy(value, '', earlier) ?? null;
  if (typeof copy === 'object' && copy !== null) wholeCopies.add(copy);
  return copy;
}

class Copier {
  readonly #ancestors: object[] = [];
  readonly #path: JsonPath = [];
  #characters = 0;

  constructor(private readonly name: string) {}

  copy(given: unknown, key: string | number, earlier?: JsonValue): JsonValue | undefined {
    if (typeof given !== 'object' || given === null) return this.#primitive(given, key);
    const value = this.#unwrap(given, key);
    if (typeof value !== 'object' || value === null) return this.#primitive(value, key);

    if (this.#ancestors.includes(value)) this.#refuse(key, 'is circular: it contains itself');
    if (this.#ancestors.length >= MAX_DEPTH) {
      throw new ValidationError(this.name, `is nested more than ${MAX_DEPTH} levels deep`);
    }
    this.#ancestors.push(value);
    this.#path.push(key);
    const copy = Array.isArray(value)
      ? this.#list(value, earlier)
      : this.#object(value as Record<string, unknown>, earlier);
    this.#path.pop();
    this.#ancestors.pop();
    return copy;
  }

  #primitive(value: unknown, key: string | number): JsonValue | undefined {
    if (typeof value === 'bigint')
      this.#refuse(key, "is a BigInt, which JSON can't hold; give it as text");
    // JSON writes -0 as 0, which is what adding 0 makes of it.
    const copy = typeof value !== 'number' ? value : Number.isFinite(value) ? value + 0 : null;
    if (
      copy !== null &&
      typeof copy !== 'string' &&
      typeof copy !== 'number' &&
      typeof copy !== 'boolean'
    )
      return undefined;
    this.#count(sizeOfPrimitive(copy));
    return copy;
  }

  /** What JSON would write in the object's place. */
  #unwrap(given: object, key: string | number): unknown {
    const { toJSON } = given as { toJSON?: unknown };
    // A Buffer's toJSON is passed over: it would come back as something else.
    const converts = typeof toJSON === 'function' && !ArrayBuffer.isView(given);
    const value: unknown = converts ? toJSON.call(given, String(key)) : given;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    if (Object.getPrototypeOf(value) === Object.prototype) return value;

    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    if (BOXED_KINDS.includes(kind)) return value.valueOf();
    if (ArrayBuffer.isView(value) || kind.endsWith('ArrayBuffer')) {
      this.#refuse(key, "is binary data, which JSON can't hold; give it as base64 text");
    }
    if (kind === 'Object') return value;
    const article = /^[AEIO]/.test(kind) ? 'an' : 'a';
    return this.#refuse(
      key,
      `is ${article} ${kind}, whose contents JSON would lose; give plain objects and lists`,
    );
  }

  #list(items: unknown[], earlier?: JsonValue): JsonValue {
    this.#count(items.length + 2);
    const before = Array.isArray(earlier) ? earlier : undefined;
    let same = before?.length === items.length;
    const copies: JsonValue[] = [];
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const unchanged = before?.[index];
      const size = unchanged === undefined ? NaN : sizeIfUnchanged(item, unchanged);
      if (unchanged !== undefined && size >= 0) {
        this.#count(size);
        copies.push(unchanged);
        continue;
      }
      const isObject = typeof item === 'object' && item !== null;
      const counterpart = (isObject ? lastCopies.get(item) : undefined) ?? before?.[index];
      const copy = this.copy(item, index, counterpart) ?? null;
      if (isObject && copy !== counterpart) lastCopies.set(item, copy);
      same &&= copy === before?.[index];
      copies.push(copy);
    }
    return same && before ? before : copies;
  }

  #object(object: Record<string, unknown>, earlier?: JsonValue): JsonValue {
    const before = isJsonObject(earlier) ? earlier : undefined;
    const keysBefore = before ? Object.keys(before) : [];
    let same = true;
    const entries: [string, JsonValue][] = [];
    for (const key of Object.keys(object)) {
      this.#count(key.length + 4);
      const inPlace = key === keysBefore[entries.length];
      const counterpart =
        before && (inPlace || Object.hasOwn(before, key)) ? before[key] : undefined;
      const copy = this.copy(object[key], key, counterpart);
      if (copy === undefined) continue;
      same &&= inPlace && copy === counterpart;
      entries.push([key, copy]);
    }
    return same && before && entries.length === keysBefore.length
      ? before
      : Object.fromEntries(entries);
  }

  #count(characters: number): void {
    this.#characters += characters;
    if (this.#characters > MAX_CHARACTERS) {
      throw new ValidationError(
        this.name,
        `is over the limit of ${MAX_CHARACTERS / 2 ** 20} MB as JSON`,
      );
    }
  }

  #refuse(key: string | number, problem: string): never {
    // The first step is the root's empty key.
    throw new ValidationError(formatPath(this.name, [...this.#path, key].slice(1)), problem);
  }
}
