import { nestedAnswer, required, type Protocol } from '../hook/protocol';
import { text } from '../json/loose';
import { sessionCallId } from '../run/ids';
import { commandOf, resultOf } from './tools';

export const protocol: Protocol = {
  // The agent may have changed folder since it started, even to one outside the project.
  folder: (payload, env) => env.CLAUDE_PROJECT_DIR || text(payload.cwd),
  asks: true,
  answer: nestedAnswer,

  read(payload) {
    const [name, plan_id] = [required(payload, 'hook_event_name'), required(payload, 'session_id')];
    const from = { source: 'claude-code', context: text(payload.agent_id) };
    if (name === 'SessionStart' || name === 'SubagentStart')
      return { ...from, type: 'task', plan_id, fresh: payload.source === 'compact' };
    if (name === 'UserPromptSubmit') {
      const task = text(payload.prompt);
      // Claude Code reports the end of work in the background as a prompt.
      if (task?.startsWith('<task-notification>')) return undefined;
      return { ...from, type: 'task', plan_id, task };
    }

    const is_error = name === 'PostToolUseFailure';
    if (!is_error && name !== 'PreToolUse' && name !== 'PostToolUse') return undefined;
    const [tool, input] = [required(payload, 'tool_name'), payload.tool_input];
    const [id, command, cwd] = [
      text(payload.tool_use_id),
      commandOf(tool, input),
      text(payload.cwd),
    ];
    const call = {
      action_id: id && sessionCallId(plan_id, id),
      plan_id,
      tool,
      input,
      command,
      cwd,
    };
    if (name === 'PreToolUse') return { ...from, type: 'before', action: call };

    const content = is_error ? payload.error : payload.tool_response;
    const result = resultOf(tool, input, {
      content,
      is_error,
      is_interrupt: payload.is_interrupt === true,
    });
    return {
      ...from,
      type: 'after',
      action: { ...call, cwd: startFolder(cwd, command), ...result },
    };
  },
};

/** After a call, the event has the folder where the shell ended up, which a `cd` may have changed. */
function startFolder(cwd: string | undefined, command = ''): string | undefined {
  const entered = /^\s*cd\s+["']?(?:\.\/)?([^/\s"';&][^\s"';&]*?)\/?["']?\s*(?:&&|;|\n|$)/.exec(
    command,
  )?.[1];
  return entered && cwd?.endsWith(`/${entered}`) ? cwd.slice(0, -entered.length - 1) : cwd;
}
