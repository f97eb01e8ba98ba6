/** An `Error` of any realm, or a `DOMException`. */
const isError = (value: object): value is Error =>
  value instanceof Error || Object.prototype.toString.call(value) === '[object Error]';

/**
 * The value with each `Error` in it as plain data: its name, message, stack and cause, and those of
 * its own fields that are simple, such as `code`. The others often hold a whole socket.
 */
export function describeErrors(value: unknown, ancestors: object[] = []): unknown {
  if (typeof value !== 'object' || value === null) return value;
  // Other cycles are left for the snapshot to refuse, with their path.
  if (ancestors.includes(value)) return isError(value) ? String(value) : value;
  const describe = (inner: unknown) => describeErrors(inner, [...ancestors, value]);
  if (Array.isArray(value)) return value.map(describe);

  const fields = Object.entries(value);
  if (isError(value)) {
    const { name, message, stack, cause, errors } = value as AggregateError;
    const simple = fields.filter(([, field]) => /string|number|boolean/.test(typeof field));
    const causes = { cause: describe(cause), errors: describe(errors) };
    return { name, message, ...Object.fromEntries(simple), stack, ...causes };
  }
  const is_plain = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
  return is_plain
    ? Object.fromEntries(fields.map(([key, field]) => [key, describe(field)]))
    : value;
}
