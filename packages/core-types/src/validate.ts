import type * as z from 'zod';
import { ValidationError } from './errors';

/**
 * Parses `value`, or throws a `ValidationError` for its first fault. A schema's own messages
 * complete a sentence that starts with the field: "must not be blank".
 *
 * @param name what to call the value when it is at fault as a whole.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new ValidationError(issue?.path.join('.') || name, issue?.message ?? 'is not valid');
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  object: 'an object',
  record: 'an object',
  string: 'text',
};

const SIZE_UNITS: Record<string, string> = { array: ' items', string: ' characters' };

function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is required'
        : `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${show(issue.input)}`;
    case 'invalid_value':
      return `must be ${issue.values.map(show).join(' or ')}, not ${show(issue.input)}`;
    case 'too_small':
      return describeBound(issue.inclusive ? 'at least' : 'more than', issue.minimum, issue);
    case 'too_big':
      return describeBound(issue.inclusive ? 'at most' : 'less than', issue.maximum, issue);
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {});
      const valid = known.length > 0 ? `; it has ${known.join(', ')}` : '';
      return `has no field ${issue.keys.map(show).join(' or ')}${valid}`;
    }
    default:
      return `can't be ${show(issue.input)}`;
  }
}

function describeBound(
  relation: string,
  bound: number | bigint,
  { origin, input }: { origin: string; input?: unknown },
): string {
  const unit = SIZE_UNITS[origin];
  return unit === undefined
    ? `must be ${relation} ${bound}, not ${show(input)}`
    : `must have ${relation} ${bound}${unit}`;
}

/** Long text is not echoed: it would bury the message, and may hold a secret. */
const LONGEST_ECHO = 24;

function show(value: unknown): string {
  if (typeof value === 'string')
    return value.length > LONGEST_ECHO ? 'this text' : JSON.stringify(value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
