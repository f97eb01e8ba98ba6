import { ValidationError, type JsonValue } from '@hardwon/core-types';

/** A tool's arguments as plain JSON, out of reach of the caller's later edits. */
export function inputToJson(input: unknown): JsonValue {
  try {
    return JSON.parse(JSON.stringify(input) ?? 'null') as JsonValue;
  } catch (cause) {
    const [reason] = String((cause as Error).message).split('\n');
    throw new ValidationError('input', `must be JSON: ${reason}`, { cause });
  }
}
