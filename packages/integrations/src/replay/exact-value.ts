/**
 * Values as JSON that they come back from unchanged. What JSON lacks becomes `{ $tag: … }`. Unlike
 * devalue's flat list, this keeps each value under its key, by which a redactor knows a password.
 */
import type { JsonValue } from '@hardwon/core-types';
import { fieldsOf, kindOf } from '../plan/json';

type Pack = (value: unknown) => JsonValue;
type Unpack = (packed: JsonValue) => unknown;

/** The message says what the value holds that can't come back as it was. */
export class InexactValue extends Error {}

const base64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  Buffer.from(buffer, byteOffset, byteLength).toString('base64');
const bytesOf = (text: string) => new Uint8Array(Buffer.from(text, 'base64'));
const mapFields = <To>(object: object, change: (value: never) => To) =>
  Object.fromEntries(Object.entries(object).map(([key, item]) => [key, change(item as never)]));

const VIEWS = [
  ...[Int8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array, DataView],
] as { name: string; new (buffer: ArrayBuffer): ArrayBufferView }[];

/** By the name of each kind of value: how it is packed, and unpacked. */
const KINDS: Record<
  string,
  [(value: never, pack: Pack) => JsonValue, (packed: never, unpack: Unpack) => unknown]
> = {
  Undefined: [() => null, () => undefined],
  BigInt: [String, BigInt],
  Number: [(value: number) => (value === 0 ? '-0' : String(value)), Number],
  Date: [(date: Date) => date.toJSON(), (text: string | null) => new Date(text ?? NaN)],
  URL: [String, (text: string) => new URL(text)],
  RegExp: [
    ({ source, flags }: RegExp) => [source, flags],
    ([source, flags]: [string, string]) => new RegExp(source, flags),
  ],
  Set: [
    (set: Set<unknown>, pack) => [...set].map((item) => pack(item)),
    (items: JsonValue[], unpack) => new Set(items.map(unpack)),
  ],
  Map: [
    (map: Map<unknown, unknown>, pack) =>
      [...map].map(([key, item]) =>
        typeof key === 'string' ? { [key]: pack(item) } : [pack(key), pack(item)],
      ),
    (entries: object[], unpack) =>
      new Map(
        entries.map((entry) =>
          Array.isArray(entry) ? entry.map(unpack) : Object.entries(mapFields(entry, unpack))[0],
        ) as [unknown, unknown][],
      ),
  ],
  /** A plain object that looks like a tag. */
  Object: [mapFields, mapFields],
  Dictionary: [
    mapFields,
    (fields: object, unpack) => Object.setPrototypeOf(mapFields(fields, unpack), null) as object,
  ],
  Buffer: [base64, (text: string) => Buffer.from(text, 'base64')],
  Uint8Array: [base64, bytesOf],
  ArrayBuffer: [
    (buffer: ArrayBuffer) => base64(new Uint8Array(buffer)),
    (text: string) => bytesOf(text).buffer,
  ],
  ...Object.fromEntries(
    VIEWS.map((View) => [View.name, [base64, (text: string) => new View(bytesOf(text).buffer)]]),
  ),
};

function tagOf(object: object): string | undefined {
  const [key, other] = Object.keys(object);
  return other === undefined && key?.startsWith('$') ? key.slice(1) : undefined;
}

/** The name of the value's class, or of its kind if it is built in. */
function classOf(value: unknown): string {
  if (typeof value !== 'object') return kindOf(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null ? 'Dictionary' : ((prototype as object).constructor?.name ?? '');
}

/** Throws an `InexactValue` for a function, a cycle or an instance of the app's own class. */
export function pack(value: unknown, ancestors: unknown[] = []): JsonValue {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value) && !Object.is(value, -0)) return value;
  if (ancestors.includes(value)) throw new InexactValue('a circular reference');

  const inner: Pack = (item) => pack(item, [...ancestors, value]);
  const name = classOf(value);
  if (name === 'Array') return Array.from(value as unknown[], inner);
  if (name === 'Object' && tagOf(fieldsOf(value)) === undefined)
    return mapFields(fieldsOf(value), inner);
  const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
  if (!kind) throw new InexactValue(`an instance of ${name || 'a class'}`);
  return { [`$${name}`]: kind[0](value as never, inner) };
}

export function unpack(packed: JsonValue): unknown {
  if (typeof packed !== 'object' || packed === null) return packed;
  if (Array.isArray(packed)) return packed.map(unpack);
  const tag = tagOf(packed);
  const kind = tag === undefined ? undefined : KINDS[tag];
  return kind ? kind[1](packed[`$${tag}`] as never, unpack) : mapFields(packed, unpack);
}
