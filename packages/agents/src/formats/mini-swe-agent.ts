import { fields, list, text, type Fields } from '../json/loose';
import type { Call, Result } from '../run/call';
import { readShellOutput, withExitCode } from './tool-output';

/** The usual ways to mark a command, then any fence, since the marker is a setting. */
const FENCES = [
  [/```(?:bash|mswea_bash_command)[ \t]*\r?\n/, '\n```'],
  [/<mswea_bash_command>/, '</mswea_bash_command>'],
  [/```\w*[ \t]*\r?\n/, '\n```'],
] as const;

const RETURN_CODE = /^\s*(?:Observation: )?(?=<returncode>|\{\s*"returncode")/;

export function isMiniHeader(header: Fields): boolean {
  const format = text(header.trajectory_format) ?? '';
  return 'mini_version' in fields(header.info) || format.startsWith('mini-');
}

/**
 * The commands that a model's message asks for: listed beside it since version 2, and before that
 * fenced in its text. Each is a call only if a result follows.
 */
export function proposedCalls(message: Fields, content: string): Call[] {
  const extra = fields(message.extra);
  const listed = list(extra.actions).map(fields);
  return (listed.length > 0 ? listed : [{ command: fencedCommand(content) }]).flatMap(
    (action: Fields) => {
      const command = text(action.command);
      const id = text(action.tool_call_id) ?? text(fields(extra.response).id) ?? 'bash';
      return command === undefined ? [] : [{ id, tool: 'bash', input: { command }, command }];
    },
  );
}

/** Undefined for a message that is no command's result. */
export function miniResult(message: Fields, content: string): Result | undefined {
  const { raw_output, returncode } = fields(message.extra);
  if (typeof raw_output === 'string') return withExitCode(raw_output, returncode);
  return RETURN_CODE.test(content) ? readShellOutput(content.replace(RETURN_CODE, '')) : undefined;
}

function fencedCommand(content: string): string | undefined {
  for (const [opening, closing] of FENCES) {
    const found = opening.exec(content);
    if (!found) continue;
    const start = found.index + found[0].length;
    const end = content.indexOf(closing, start);
    if (end >= 0) return content.slice(start, end).trim();
  }
  return undefined;
}
