import { isRefusal } from '@hardwon/error-patterns';
import { fields, integer, text, unpack } from '../json/loose';
import type { Result } from '../run/call';

const SHELL = /^(?:bash|powershell)$/i;
const EXIT = /\n?<[^<>\n]*\b(?:completed|exited) with exit code (-?\d+)>/g;
const REFUSED = /^(?:Denied by|Permission denied and could not request|The user rejected)/i;

/** Through another agent's settings, a tool has that agent's name, and a patch is an `Edit`. */
export function callOf(name: string, args: unknown) {
  const input = unpack(args);
  const tool =
    typeof input === 'string' && input.startsWith('*** Begin Patch') ? 'apply_patch' : name;
  return { tool, input, command: SHELL.test(tool) ? text(fields(input).command) : undefined };
}

/** @param error is set if the tool itself failed. For a command that ran, it isn't. */
export function resultOf(tool: string, content: string, error: string | undefined): Result {
  if (error !== undefined)
    return {
      output: error,
      outcome: REFUSED.test(error) || isRefusal(error) ? 'refused' : 'failed',
    };
  if (!SHELL.test(tool)) return { output: content, outcome: 'ok' };

  // The last counts, since a command may print such a line. With none, it is still running.
  const exit = [...content.matchAll(EXIT)].at(-1);
  if (!exit) return { output: content, outcome: 'unknown' };
  return { output: content.slice(0, exit.index), exit_code: integer(exit[1]) };
}
