import type { ActionInput } from '@hardwon/core-types';
import { is } from '../toolchains';
import type { Call } from './call';

type Origin = Pick<ActionInput, 'user_id' | 'input_schema'>;

/** A coding agent's own tools and MCP tools serve the one person at the keyboard. */
export function isPublic(tool: string, { user_id, input_schema }: Origin = {}): boolean {
  const is_agents = tool.startsWith('mcp__') || is('agent_tool', tool);
  return is_agents && user_id === undefined && input_schema === undefined;
}

/** Whether what an action sent and got may belong to one of an app's users. */
export function isPrivate(action: ActionInput, [call]: Call[]): boolean {
  if (action.user_id !== undefined) return true;
  // Without a schema, a file tool is taken for a coding agent's.
  const is_apps = call?.role === 'work' || action.input_schema !== undefined;
  return call?.via === 'tool' && is_apps && !isPublic(call.head, action);
}
