/** What the adapters keep in a decision's `result`, for a rerun to answer with. */
import {
  NewerFormatError,
  validate,
  type DecisionDraft,
  type JsonValue,
} from '@hardwon/core-types';
import * as z from 'zod';
import type { Result } from '../plan/conversation';
import { fieldsOf, kindOf } from '../plan/json';
import { InexactValue, pack, unpack } from './exact-value';

/** Version 1 held plain JSON, but for bytes. */
const VERSION = 2;

const storedSchema = z.object({
  version: z.int(),
  /** Of a model call, or of a tool that returned. */
  output: z.custom<JsonValue>().optional(),
  /** Of a tool that threw an `Error`, or anything else. */
  error: z.object({ name: z.string(), message: z.string() }).optional(),
  thrown: z.custom<JsonValue>().optional(),
});

/** A result that can't come back as it was is marked as a redacted one is, which stops a replay. */
export function writeResult(result: Result): Pick<DecisionDraft, 'result' | 'result_redacted'> {
  const version = VERSION;
  try {
    if ('output' in result) return { result: { version, output: pack(result.output) } };
    if (!(result.error instanceof Error) && kindOf(result.error) !== 'Error')
      return { result: { version, thrown: pack(result.error) } };
    const { name, message } = result.error as Error;
    return { result: { version, error: { name: String(name), message: String(message) } } };
  } catch (fault) {
    const not_kept = fault instanceof InexactValue ? fault.message : String(fault);
    return { result: { version, not_kept }, result_redacted: true };
  }
}

export function readResult(value: JsonValue | undefined, decision_id: string): Result {
  const { version } = fieldsOf(value);
  if (typeof version === 'number' && version > VERSION)
    throw new NewerFormatError(`Decision ${decision_id}`, version, VERSION);
  const { output, error, thrown } = validate(storedSchema, value, `decision ${decision_id}`);
  if (error) return { error: Object.assign(new Error(error.message), error) };
  if (thrown !== undefined) return { error: unpack(thrown) };
  if (output === undefined) return { output };
  return { output: version === 1 ? withBytes(output) : unpack(output) };
}

function withBytes(value: JsonValue): unknown {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) => {
    const { $bytes } = fieldsOf(part);
    return typeof $bytes === 'string' ? new Uint8Array(Buffer.from($bytes, 'base64')) : part;
  });
}
