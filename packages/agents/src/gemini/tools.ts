import { resolve } from 'node:path';
import { isRefusal } from '@hardwon/error-patterns';
import { fields, integer, text } from '../json/loose';
import type { Result } from '../run/call';

const SHELL = 'run_shell_command';

/** The lines that follow a command's output, in this order. Earlier releases wrote them all. */
const TRAILER =
  /(?:\nError: \(none\))?(?:\nExit Code: (?<code>.+))?(?:\nSignal: (?<signal>.+))?(?:\nBackground PIDs: .+)?(?:\nProcess Group PGID: .+)?$/;
const TRAILER_LENGTH = 400;
const OPENING = /^(?:Command: [^]*?\nDirectory: .*\n)?Output: (?:\(empty\))?/;
const REFUSED =
  /^(?:\[Operation Cancelled\]|Tool execution (?:blocked|.*denied by policy)|Command was cancelled)/;

export function callOf(tool: string, input: unknown, folder: string | undefined) {
  if (tool !== SHELL) return { tool, input, cwd: folder };
  const { command, dir_path, directory } = fields(input);
  const cwd = folder && resolve(folder, text(dir_path) ?? text(directory) ?? '');
  return { tool, input, command: text(command), cwd };
}

/** @param error is set if the tool itself failed. For a command that ran, it isn't. */
export function resultOf(tool: string, content: string, error: string | undefined): Result {
  const body = unwrap(error ?? content);
  if (REFUSED.test(body) || (error !== undefined && isRefusal(body)))
    return { output: body, outcome: 'refused' };
  if (error !== undefined) return { output: body, outcome: 'failed' };
  if (tool !== SHELL) return { output: body, outcome: 'ok' };

  // Without it, the command timed out or is still running.
  const opening = OPENING.exec(body)?.[0];
  if (opening === undefined) return { output: body, outcome: 'unknown' };
  const trailer = TRAILER.exec(body.slice(-TRAILER_LENGTH));
  const { code = '0', signal = '(none)' } = trailer?.groups ?? {};
  const output = body.slice(opening.length, body.length - (trailer?.[0].length ?? 0));
  return signal === '(none)'
    ? { output, exit_code: integer(code) }
    : { output, outcome: 'unknown' };
}

/** Takes off what hooks added, and the marks around a tool's text. */
export function unwrap(content: string): string {
  const own = content.replace(/<hook_context>[^]*?<\/hook_context>/g, '').trim();
  return /^<untrusted_context>\n([^]*)\n<\/untrusted_context>$/.exec(own)?.[1] ?? own;
}
