import { HardwonError, nonBlankSchema, validate } from '@hardwon/core-types';
import * as z from 'zod';

/** The events that `init` subscribes to. Any other is ignored. */
export const HOOK_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
] as const;

/** Claude Code itself cuts a tool's result far below this. */
const LARGEST_EVENT_BYTES = 16 * 1024 * 1024;

const eventSchema = z.object({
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

export async function readEvent(input: AsyncIterable<Buffer>): Promise<HookEvent> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > LARGEST_EVENT_BYTES)
      throw new HardwonError('hook_input', 'The event is over 16 MB.');
    chunks.push(chunk);
  }
  return validate(
    eventSchema,
    parseJson(new TextDecoder().decode(Buffer.concat(chunks))),
    'the event',
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the input.
    throw new HardwonError('hook_input', 'The event on stdin is not JSON.');
  }
}
