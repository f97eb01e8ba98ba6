import { textOf, type Dialect, type Ending, type Reply } from '../plan/conversation';
import { fieldsOf, toJson } from '../plan/json';

const ROLES: Record<string, string> = { human: 'user', ai: 'assistant', developer: 'system' };

/** LangChain takes a message as an instance, a plain object, a `[role, content]` pair or text. */
function toFields(message: unknown): Record<string, unknown> {
  if (typeof message === 'string') return { role: 'user', content: message };
  if (!Array.isArray(message)) return fieldsOf(message);
  const [role, content] = message as unknown[];
  return { role, content };
}

export const dialect: Dialect<unknown> = {
  source: 'langchain',
  replays: false,
  read(message) {
    const { type, role = type, content, tool_calls, tool_call_id } = toFields(message);
    return {
      role: ROLES[String(role)] ?? String(role),
      content: toJson(content),
      ...(Array.isArray(tool_calls) && tool_calls.length > 0 && { tool_calls: toJson(tool_calls) }),
      ...(typeof tool_call_id === 'string' && { tool_call_id }),
    };
  },
  results(message) {
    const { tool_call_id: call_id } = fieldsOf(message);
    return typeof call_id === 'string' ? [{ call_id, ending: toEnding(message) }] : [];
  },
  note: (content) => ({ role: 'user', content }),
};

/** A tool ends with a `ToolMessage` when a model called it, and otherwise with its own value. */
export function toEnding(output: unknown): Ending {
  const { tool_call_id, content, status } = fieldsOf(output);
  if (typeof tool_call_id !== 'string') return { output };
  const text = textOf(content);
  return status === 'error' ? { error: text } : { output: text };
}

export function toReply({ text = '', message }: { text?: string; message?: unknown } = {}): Reply {
  const { tool_calls } = fieldsOf(message);
  return {
    text,
    requests: (Array.isArray(tool_calls) ? tool_calls : [])
      .map(fieldsOf)
      .map(({ id, name, args }) => ({
        call_id: typeof id === 'string' ? id : undefined,
        tool: String(name),
        input: args,
      })),
  };
}
