import { resolve } from 'node:path';
import { isRefusal } from '@hardwon/error-patterns';
import { fields, integer, label, text, type Fields } from '../json/loose';
import type { Result } from '../run/call';
import { sessionCallId } from '../run/ids';

const SHELL = 'bash';
const REFUSED =
  /^(?:Error: )?(?:The user (?:rejected|has specified a rule|dismissed)|Tool execution aborted)/;

/** The call in a tool's part of a message, which is how both the plugin and the history tell it. */
export function callOf(part: Fields, session_id: string, folder: string | undefined) {
  const [id, tool, { input }] = [label(part.callID), label(part.tool), fields(part.state)];
  const { command, workdir } = tool === SHELL ? fields(input) : {};
  const cwd = folder && resolve(folder, text(workdir) ?? '');
  return { action_id: sessionCallId(session_id, id), tool, input, command: text(command), cwd };
}

/** Undefined while the call is running. */
export function resultOf(part: Fields): Result | undefined {
  const { status, output: content, error, metadata } = fields(part.state);
  const output = label(error ?? content);
  if (status === 'error')
    return { output, outcome: REFUSED.test(output) || isRefusal(output) ? 'refused' : 'failed' };
  if (status !== 'completed') return undefined;
  if (part.tool !== SHELL) return { output, outcome: 'ok' };
  // A command that timed out, or was stopped, has none.
  const exit_code = integer(fields(metadata).exit);
  return exit_code === undefined ? { output, outcome: 'unknown' } : { output, exit_code };
}
