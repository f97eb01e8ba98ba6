import * as z from 'zod';
import { nonBlankSchema, storedTimeSchema, timestampSchema } from './fields';
import type { JsonValue } from './json';

const outcomeSchema = z.enum(['ok', 'failed', 'refused', 'unknown']);

/** `refused` covers a call that was denied or cancelled, and so never ran to its end. */
export type Outcome = z.infer<typeof outcomeSchema>;

/** One command or tool call as a caller reports it, before or after it runs. */
export const actionInputSchema = z
  .object({
    /** The source's own call id. An id that was seen before is not counted again. */
    action_id: nonBlankSchema.optional(),
    project: nonBlankSchema.optional(),
    plan_id: nonBlankSchema.optional(),
    /** Whom the agent is serving. Nothing that only this person sent goes into a lesson. */
    user_id: nonBlankSchema.max(400).optional(),
    at: timestampSchema.optional(),
    /** The shell command, if this is one. */
    command: nonBlankSchema.optional(),
    /** The tool's name at its source, such as `Edit` or `apply_patch`. */
    tool: nonBlankSchema.optional(),
    /** The tool's arguments, as JSON. */
    input: z.unknown().optional(),
    /** The JSON Schema of the arguments. A lesson may quote the values that it names. Not stored. */
    input_schema: z.unknown().optional(),
    cwd: z.string().optional(),
    /** Null or absent when it isn't known. */
    exit_code: z.int().nullish(),
    /** Standard output and standard error together, or the tool's result. */
    output: z.string().optional(),
    /** What the source says happened. Without it, the exit code and the output are judged. */
    outcome: outcomeSchema.optional(),
  })
  .refine((action) => action.command !== undefined || action.tool !== undefined, {
    path: ['command'],
    error: 'is required, unless the action names a tool',
  });

export type ActionInput = z.input<typeof actionInputSchema>;

/** One command or tool call as it is stored: redacted, with placeholders for known folders. */
export const actionSchema = z.object({
  action_id: nonBlankSchema,
  project: nonBlankSchema.nullable(),
  plan_id: nonBlankSchema,
  /** The observed decision that holds what the agent saw. */
  decision_id: nonBlankSchema.nullable(),
  at: storedTimeSchema,
  command: z.string().nullable(),
  tool: z.string().nullable(),
  input: z.custom<JsonValue>((value) => value !== undefined, 'is required'),
  cwd: z.string().nullable(),
  exit_code: z.int().nullable(),
  outcome: outcomeSchema,
  /** When it was too long to keep whole, it says where it was cut and by how much. */
  output: z.string(),
});

export type Action = z.infer<typeof actionSchema>;
