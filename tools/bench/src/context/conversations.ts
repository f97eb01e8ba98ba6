/** The sessions of `histories/` as OpenAI chat messages, under their project's instructions. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface ToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export interface ChatMessage {
  role: string;
  content: string;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
}

/** A block of a Claude Code message, or an item of a Codex rollout. */
type Item = Partial<Record<'type' | 'role' | 'id' | 'name' | 'text' | 'arguments', string>> &
  Partial<Record<'call_id' | 'tool_use_id', string>> &
  Partial<Record<'input' | 'content' | 'output', unknown>>;
type Row = { type: string; isSidechain?: boolean; message?: Item; payload?: Item };

export function readConversations(data: string): ChatMessage[][] {
  const histories = readdirSync(join(data, 'histories'), { withFileTypes: true });
  return histories
    .filter((entry) => entry.isDirectory())
    .flatMap(({ parentPath, name }) => {
      const instructions = join(parentPath, name, 'instructions.txt');
      const content = existsSync(instructions) ? readFileSync(instructions, 'utf8') : 'Be helpful.';
      const sessions = join(parentPath, name, 'sessions');
      return readdirSync(sessions).map((file) => [
        { role: 'system', content },
        ...readSession(join(sessions, file)),
      ]);
    });
}

function readSession(path: string): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    for (const message of itemsOf(JSON.parse(line) as Row).flatMap(toMessage)) {
      const last = messages.at(-1);
      if (last?.role !== 'assistant' || message.role !== 'assistant') {
        messages.push(message);
        continue;
      }
      last.content += message.content;
      if (message.tool_calls) last.tool_calls = [...(last.tool_calls ?? []), ...message.tool_calls];
    }
  }
  return messages;
}

function itemsOf({ type, isSidechain, message, payload }: Row): Item[] {
  if (type === 'response_item' && payload) return [payload];
  if (message === undefined || isSidechain) return [];
  if (!Array.isArray(message.content)) return [message];
  return (message.content as Item[]).map((block) => ({ ...block, role: message.role }));
}

function toMessage(item: Item): ChatMessage | [] {
  const { role, name, text, content, output } = item;
  const id = item.call_id ?? item.tool_use_id ?? item.id ?? '';
  if (name !== undefined) {
    const call = { name, arguments: item.arguments ?? JSON.stringify({ input: item.input }) };
    return {
      role: 'assistant',
      content: '',
      tool_calls: [{ id, type: 'function', function: call }],
    };
  }
  if (item.tool_use_id !== undefined || output !== undefined)
    return { role: 'tool', tool_call_id: id, content: textOf(output ?? content) };
  return role === undefined ? [] : { role, content: textOf(text ?? content) };
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map(({ text = '' }: Item) => text).join('\n');
  return typeof content === 'string' ? content : '';
}
