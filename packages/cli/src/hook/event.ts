import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';

/** The events that `init` subscribes to. Any other is ignored. */
export const HOOK_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
] as const;

export const eventSchema = z.object({
  hook_event_name: nonBlankSchema,
  session_id: nonBlankSchema,
  cwd: z.string().optional(),
  prompt: z.string().optional(),
  tool_name: z.string().default(''),
  tool_input: z.unknown().optional(),
  tool_use_id: z.string().optional(),
  tool_response: z.unknown().optional(),
  error: z.unknown().optional(),
  is_interrupt: z.boolean().optional(),
});

export type HookEvent = z.output<typeof eventSchema>;
