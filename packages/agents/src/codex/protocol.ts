import { linesWith, readLogEnd } from '../hook/log-end';
import { nestedAnswer, required, type Protocol } from '../hook/protocol';
import { contentText, fields, integer, text, type Fields } from '../json/loose';
import type { Result } from '../run/call';
import { sessionCallId } from '../run/ids';
import { readCodexOutput } from './output';

export const protocol: Protocol = {
  folder: (payload) => text(payload.cwd),
  // It ignores "ask", and runs the call.
  asks: false,
  answer: nestedAnswer,

  read(payload) {
    const [name, plan_id] = [required(payload, 'hook_event_name'), required(payload, 'session_id')];
    const from = { source: 'codex', context: text(payload.agent_id) };
    if (name === 'SessionStart' || name === 'SubagentStart' || name === 'UserPromptSubmit') {
      const fresh = payload.source === 'compact';
      return { ...from, type: 'task', plan_id, task: text(payload.prompt), fresh };
    }
    if (name !== 'PreToolUse' && name !== 'PostToolUse') return undefined;

    // A command line and a patch both come as `command`.
    const [tool, id] = [required(payload, 'tool_name'), text(payload.tool_use_id)];
    const given = text(fields(payload.tool_input).command);
    const call = {
      action_id: id && sessionCallId(plan_id, id),
      plan_id,
      tool,
      input: tool === 'apply_patch' ? given : payload.tool_input,
      command: tool === 'Bash' ? given : undefined,
      cwd: text(payload.cwd),
    };
    if (name === 'PreToolUse') return { ...from, type: 'before', action: call };
    const result = tool === 'Bash' ? commandResult(payload) : toolResult(payload.tool_response);
    return { ...from, type: 'after', action: { ...call, ...result } };
  },
};

/** The event has no exit code. The session's log has, unless the sandbox stopped the command. */
function commandResult({ tool_response, tool_use_id, transcript_path }: Fields): Result {
  const output = contentText(tool_response);
  for (const line of linesWith(readLogEnd(transcript_path), JSON.stringify(tool_use_id ?? '-'))) {
    const exit_code = integer(fields(fields(line.payload).item).exit_code);
    if (exit_code !== undefined) return { output, exit_code };
  }
  return { output };
}

function toolResult(response: unknown): Result {
  const { output, exit_code, outcome } = readCodexOutput(response);
  return { output, exit_code, outcome: fields(response).isError === true ? 'failed' : outcome };
}
