import { claudeCodeAction } from '@hardwon/agents';
import type { AgentEvent, Verdict } from '@hardwon/core-types';
import type { HookEvent } from './event';

export function toAgentEvent(event: HookEvent): AgentEvent | undefined {
  const { hook_event_name: name, session_id: plan_id, prompt, is_interrupt } = event;
  const source = 'claude-code';
  if (name === 'SessionStart' || name === 'UserPromptSubmit')
    return { source, type: 'task', plan_id, task: prompt?.trim() ? prompt : undefined };
  if (name === 'PreToolUse')
    return { source, type: 'before', action: { ...claudeCodeAction(event), plan_id } };
  const is_error = name === 'PostToolUseFailure';
  if (!is_error && name !== 'PostToolUse') return undefined;
  const result = { content: is_error ? event.error : event.tool_response, is_error, is_interrupt };
  return { source, type: 'after', action: { ...claudeCodeAction(event, result), plan_id } };
}

/** It never answers "allow", which would skip the user's own permission prompt. */
export function answer(hookEventName: string, { decision, text }: Verdict): object {
  const objection = { permissionDecision: decision, permissionDecisionReason: text };
  const output = decision === 'allow' ? { additionalContext: text } : objection;
  return { hookSpecificOutput: { hookEventName, ...output } };
}
