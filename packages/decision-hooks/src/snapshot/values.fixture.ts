import fc from 'fast-check';

/** Text on both sides of the length at which it becomes a part, and text that looks like a ref. */
const text = fc.oneof(
  fc.constantFrom('', 'secret', '#0f', '\0', '\ud800', '[0]'),
  fc
    .tuple(fc.constantFrom('a', 'é', 'secret '), fc.integer({ min: 30, max: 300 }))
    .map(([unit, times]) => unit.repeat(times)),
);
const key = fc.constantFrom(
  'a',
  'b',
  'messages',
  '1',
  '0',
  '',
  '__proto__',
  'constructor',
  'toJSON',
);

export const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.nat(3), fc.boolean(), fc.constant(null)),
    fc.array(tie('json'), { maxLength: 7 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 4 }).map(Object.fromEntries),
    fc.array(fc.nat(), { maxLength: 40, size: 'max' }),
  ),
}));

/** Under Jest, `structuredClone` makes objects of another realm, which skip the quick check. */
export const clone = (value) => JSON.parse(JSON.stringify(value));

const OPERATIONS = [
  (list, value) => list.push(value),
  (list, value) => list.unshift(value),
  (list, value, at) => list.splice(at % (list.length + 1), 1, value),
  (list) => list.shift(),
  (list) => list.pop(),
  (list) => list.reverse(),
];

/** Edits, in place, one of the lists or objects that a value holds. */
export const edit = fc
  .tuple(fc.nat(), fc.nat(OPERATIONS.length - 1), key, json)
  .map(([at, operation, name, value]) => (root) => {
    const containers = [root];
    for (const container of containers)
      containers.push(
        ...Object.values(container).filter((item) => item && typeof item === 'object'),
      );
    const target = containers[at % containers.length];
    const fresh = clone(value);
    if (Array.isArray(target)) return OPERATIONS[operation](target, fresh, at);
    delete target[name];
    return Object.defineProperty(target, name, {
      value: fresh,
      enumerable: true,
      configurable: true,
      writable: true,
    });
  });

export function reverseKeys(value) {
  if (Array.isArray(value)) return value.map(reverseKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([name, item]) => [name, reverseKeys(item)]),
  );
}
