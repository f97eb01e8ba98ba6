import { textOf, type Dialect, type Ending, type Reply } from '../plan/conversation';
import { fieldsOf, parseIfJson, toJson } from '../plan/json';
import type { Generated, PromptMessage } from './sdk';

export const dialect: Dialect<PromptMessage> = {
  source: 'ai-sdk',
  replays: true,
  read: ({ role, content }) => ({
    role,
    content: toJson(Array.isArray(content) ? content.map(withoutProviderOptions) : content),
  }),
  results: ({ content }) =>
    (Array.isArray(content) ? content : [])
      .map(fieldsOf)
      .filter(({ type }) => type === 'tool-result')
      .map(({ toolCallId, output }) => ({ call_id: String(toolCallId), ending: toEnding(output) })),
  note: (text) => ({ role: 'user', content: [{ type: 'text', text }] }),
};

export function toReply({ content }: Generated): Reply {
  return {
    text: textOf(content),
    requests: content
      .filter(({ type, providerExecuted }) => type === 'tool-call' && !providerExecuted)
      .map(({ toolCallId, toolName = '', input }) => ({
        call_id: toolCallId,
        tool: toolName,
        input: parseIfJson(input),
      })),
  };
}

function withoutProviderOptions(part: unknown): unknown {
  const { providerOptions, ...rest } = fieldsOf(part);
  return rest;
}

function toEnding(output: unknown): Ending {
  const { type, value } = fieldsOf(output);
  if (type === 'execution-denied') return { aborted: true };
  return type === 'error-text' || type === 'error-json' ? { error: value } : { output: value };
}
