import { text } from '../json/loose';
import { required, type Protocol } from '../protocol';
import { claudeCodeAction } from './action';

const source = 'claude-code';

export const protocol: Protocol = {
  // The agent may have changed folder since it started, even to one outside the project.
  folder: (payload, env) => env.CLAUDE_PROJECT_DIR || text(payload.cwd),

  read(payload) {
    const [name, plan_id] = [required(payload, 'hook_event_name'), required(payload, 'session_id')];
    if (name === 'SessionStart' || name === 'UserPromptSubmit')
      return { source, type: 'task', plan_id, task: text(payload.prompt) };
    if (name === 'PreToolUse') return { source, type: 'before', action: claudeCodeAction(payload) };
    const is_error = name === 'PostToolUseFailure';
    if (!is_error && name !== 'PostToolUse') return undefined;
    const content = is_error ? payload.error : payload.tool_response;
    const result = { content, is_error, is_interrupt: payload.is_interrupt === true };
    return { source, type: 'after', action: claudeCodeAction(payload, result) };
  },

  answer({ decision, text }, { hook_event_name: hookEventName }) {
    const objection = { permissionDecision: decision, permissionDecisionReason: text };
    const output = decision === 'allow' ? { additionalContext: text } : objection;
    return { hookSpecificOutput: { hookEventName, ...output } };
  },
};
