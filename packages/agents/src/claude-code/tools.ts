import { isRefusal } from '@hardwon/error-patterns';
import { contentText, fields, text } from '../json/loose';
import type { Result } from '../run/call';

interface ClaudeCodeResult {
  /** A transcript's `content`, or a hook event's `tool_response` or `error`. */
  content: unknown;
  is_error?: boolean | undefined;
  is_interrupt?: boolean | undefined;
}

const SHELL_TOOLS = new Set(['Bash', 'PowerShell']);

/** Enough for the longest ending. */
const ENDING = 400;

/** How the output of a command ends when the user stopped it. */
const INTERRUPTED =
  /\[Request interrupted by user[^\]]*\]\s*$|Command was aborted before completion/;

export function commandOf(tool: string, input: unknown): string | undefined {
  return SHELL_TOOLS.has(tool) ? text(fields(input).command) : undefined;
}

/** A hook and a later import of the same session both come through here, and so agree. */
export function resultOf(tool: string, input: unknown, result: ClaudeCodeResult): Result {
  const shell = SHELL_TOOLS.has(tool);
  const response = fields(result.content);
  const whole = unwrap(
    shell && typeof response.stdout === 'string'
      ? [response.stdout, text(response.stderr)].filter(Boolean).join('\n')
      : contentText(result.content),
  );
  const stopped = result.is_interrupt === true || response.interrupted === true;

  if (!result.is_error) {
    if (stopped) return { output: whole, outcome: 'refused' };
    if (!shell) return { output: whole, outcome: 'ok' };
    const detached =
      fields(input).run_in_background === true ||
      response.backgroundTaskId !== undefined ||
      /^Command (?:running in|was manually) background/.test(whole);
    return detached ? { output: whole, outcome: 'unknown' } : { output: whole, exit_code: 0 };
  }

  const exit = /^(?:Error: )?Exit code:? (-?\d{1,10})(?:\r?\n|$)/.exec(whole);
  const output = whole.slice(exit?.[0].length);
  const refused =
    stopped ||
    INTERRUPTED.test(output.slice(-ENDING)) ||
    (!exit && (isRefusal(output) || /^\[?hardwon\b/i.test(output)));
  if (!exit) return { output, outcome: refused ? 'refused' : 'failed' };
  return { output, exit_code: Number(exit[1]), ...(refused && { outcome: 'refused' }) };
}

function unwrap(output: string): string {
  return output.startsWith('<tool_use_error>')
    ? output.replace(/<\/?tool_use_error>/g, '')
    : output;
}
