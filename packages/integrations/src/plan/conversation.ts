import { sha256, type JsonValue } from '@hardwon/core-types';
import { fieldsOf } from './json';

/** A message in no SDK's shape, as a snapshot holds it. */
export interface Message {
  /** `system`, `user`, `assistant` or `tool`. */
  role: string;
  content: JsonValue;
  tool_calls?: JsonValue;
  tool_call_id?: string;
}

export interface ToolRequest {
  /** The SDK's id for the call, if it tells. It need not be unique. */
  call_id?: string;
  tool: string;
  input: unknown;
}

/** What a step returned or threw. */
export type Result = { output: unknown } | { error: unknown };

/** How a tool call ended. `aborted` says nothing about the call. */
export type Ending = Result | { aborted: true };

/** What a model answered. */
export interface Reply {
  text: string;
  requests: ToolRequest[];
}

/** All that the shared code knows of an SDK. */
export interface Dialect<SdkMessage> {
  /** The name of the plan's source. */
  source: string;
  replays: boolean;
  /** Leaves out what changes while the message stays the same, such as a cache marker. */
  read(message: SdkMessage): Message;
  /** The tool results in a message. */
  results(message: SdkMessage): { call_id: string; ending: Ending }[];
  /** A user message that holds guidance. */
  note(text: string): SdkMessage;
}

/** The text of a message's content, be that a string or a list of parts. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return (Array.isArray(content) ? content : [])
    .map(fieldsOf)
    .flatMap(({ type, text }) => (type !== 'reasoning' && typeof text === 'string' ? [text] : []))
    .join('\n');
}

/** The last thing that the user asked for in words. */
export function findTask(messages: Message[]): string | undefined {
  const said = messages.filter(({ role }) => role === 'user').map(({ content }) => textOf(content));
  return said.findLast((text) => text.trim() !== '');
}

export function countReplies(messages: Message[]): number {
  return messages.filter(({ role }) => role === 'assistant').length;
}

export function digest(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}

/** Names each message by its content and its occurrence, which outlast changes before it. */
export function anchorsOf(messages: Message[]): string[] {
  const seen = new Map<string, number>();
  return messages.map(digest).map((name) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}.${seen.get(name)}`;
  });
}
