/** What the adapters keep in a decision's `result` and `actor_state`. */
import { NewerFormatError, validate, type JsonValue } from '@hardwon/core-types';
import * as z from 'zod';
import { fieldsOf, fromJson, toJson } from './json';

const VERSION = 1;

const noteSchema = z.object({
  /** The message that it follows. */
  anchor: z.string(),
  text: z.string(),
  /** The patterns and corrections that it states. */
  ids: z.array(z.string()),
});

/** Guidance that has been put into a conversation, and must stay where it is. */
export type Note = z.infer<typeof noteSchema>;

const storedSchema = z.object({
  version: z.literal(VERSION),
  /** A model call's state. */
  notes: z.array(noteSchema).optional(),
  /** The result of a model call, or of a tool that returned. */
  output: z.unknown().optional(),
  /** The result of a tool that threw. */
  error: z.object({ name: z.string(), message: z.string() }).optional(),
});

export type Stored = Omit<z.infer<typeof storedSchema>, 'version'>;

export function writeStored(stored: Stored): JsonValue {
  return toJson({ version: VERSION, ...stored });
}

export function readStored(value: JsonValue | undefined, decision_id: string): Stored {
  const { version } = fieldsOf(value);
  if (typeof version === 'number' && version > VERSION)
    throw new NewerFormatError(`Decision ${decision_id}`, version, VERSION);
  return validate(storedSchema, fromJson(value ?? null), `decision ${decision_id}`);
}
