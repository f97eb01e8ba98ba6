import { required, type Protocol } from '../hook/protocol';
import {
  contentText,
  fields,
  integer,
  label,
  list,
  text,
  unpack,
  type Fields,
} from '../json/loose';
import type { Result } from '../run/call';
import { sessionCallId } from '../run/ids';

const source = 'cursor';

/** Written from Cursor's docs, and never run against it. */
export const protocol: Protocol = {
  claims: (payload) => 'conversation_id' in payload,
  folder: (payload, env) =>
    env.CURSOR_PROJECT_DIR || (text(list(payload.workspace_roots)[0]) ?? text(payload.cwd)),
  // The event that comes before every tool takes no "ask".
  asks: false,

  read(payload) {
    const [name, plan_id] = [eventName(payload), required(payload, 'conversation_id')];
    if (name === 'sessionStart' || name === 'beforeSubmitPrompt' || name === 'preCompact') {
      const fresh = name === 'preCompact';
      return { source, type: 'task', plan_id, task: text(payload.prompt), fresh };
    }
    if (!/^(?:preToolUse|postToolUse(?:Failure)?)$/.test(name)) return undefined;

    const [tool, id] = [required(payload, 'tool_name'), text(payload.tool_use_id)];
    const input = unpack(payload.tool_input);
    const { command, working_directory, cwd } = tool === 'Shell' ? fields(input) : {};
    const call = {
      action_id: id && sessionCallId(plan_id, id),
      plan_id,
      tool,
      input,
      command: text(command),
      cwd: text(working_directory) ?? text(cwd) ?? text(payload.cwd),
    };
    if (name === 'preToolUse') return { source, type: 'before', action: call };
    const result = name === 'postToolUse' ? resultOf(tool, payload) : failureOf(payload);
    return { source, type: 'after', action: { ...call, ...result } };
  },

  answer({ decision, text }, payload) {
    if (decision !== 'allow')
      return { permission: 'deny', agent_message: text, user_message: text };
    const heard = ['sessionStart', 'postToolUse'].includes(eventName(payload));
    return heard ? { additional_context: text } : undefined;
  },
};

const eventName = (payload: Fields) =>
  required(payload, 'hook_event_name').replace(/^./, (first) => first.toLowerCase());

function resultOf(tool: string, { tool_output }: Fields): Result {
  if (tool !== 'Shell') return { output: contentText(tool_output), outcome: 'ok' };
  const { exitCode, output, stdout, stderr } = fields(unpack(tool_output));
  if (exitCode === undefined) return { output: contentText(tool_output) };
  const parts = [output ?? stdout, stderr].flatMap((part) => text(part) ?? []);
  return { output: parts.join('\n'), exit_code: integer(exitCode) };
}

function failureOf({ error_message, failure_type, is_interrupt }: Fields): Result {
  const refused = is_interrupt === true || failure_type === 'permission_denied';
  return { output: label(error_message), outcome: refused ? 'refused' : 'failed' };
}
