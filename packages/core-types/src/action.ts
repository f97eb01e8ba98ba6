import * as z from 'zod';
import { nonBlankSchema, timestampSchema } from './fields';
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
    at: timestampSchema.optional(),
    /** The shell command, if this is one. */
    command: nonBlankSchema.optional(),
    /** The tool's name at its source, such as `Edit` or `apply_patch`. */
    tool: nonBlankSchema.optional(),
    /** The tool's arguments, as JSON. */
    input: z.unknown().optional(),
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
export interface Action {
  action_id: string;
  project: string | null;
  plan_id: string;
  /** The observed decision that holds what the agent saw. */
  decision_id: string | null;
  at: string;
  command: string | null;
  tool: string | null;
  input: JsonValue;
  cwd: string | null;
  exit_code: number | null;
  outcome: Outcome;
  /** When it was too long to keep whole, it says where it was cut and by how much. */
  output: string;
}
