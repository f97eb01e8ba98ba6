/** What the messages of the AI SDK and of OpenAI's two APIs have in common. */
import { cutMiddle } from '@hardwon/core-types';
import * as z from 'zod';
import type { TokenCounter } from '../packing/token-counter';

/** A message, an item of the Responses API, or a part of either. */
export type Message = Record<string, unknown>;

export const messageSchema = z.custom<Message>(
  (value) =>
    isRecord(value) &&
    (typeof value['role'] === 'string' || /reasoning|compaction|_/.test(String(value['type']))),
  'must be an AI SDK or OpenAI message, with a role',
);

const RESULT_TYPE = /[-_](result|output)$/;
const CALL_IDS = ['toolCallId', 'tool_call_id', 'call_id', 'callId', 'tool_use_id'];
const MASK = '[An old tool result was left out to save space.]';

const MEDIA_TYPE = /^((input|computer)_)?(image|file|audio|media|document|screenshot)([-_]|$)/;
/** Providers charge for a picture by its size, not its bytes, and about this much for a large one. */
const MEDIA_TOKENS = 1600;
/** Settings and signatures, which the model doesn't read. */
const UNREAD = /^(provider(Options|Metadata|Data)|encrypted_content|signature)$/;
/** What a tool was given or gave as JSON. Its fields are the app's own, whatever their names. */
const isData = ({ type }: Message, key: string) =>
  /^(input|args|result)$/.test(key) || (key === 'value' && type !== 'content');

function isRecord(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const recordsIn = (value: unknown) => (Array.isArray(value) ? value.filter(isRecord) : []);
const isResult = ({ type }: Message) => RESULT_TYPE.test(String(type));

export function speakerOf(message: Message): 'system' | 'user' | 'assistant' | 'tool' {
  const { role, content } = message;
  if (role === 'system' || role === 'developer') return 'system';
  if (role === 'user') return recordsIn(content).some(isResult) ? 'tool' : 'user';
  return role === 'tool' || role === 'function' || isResult(message) ? 'tool' : 'assistant';
}

/** The ids of the calls that a message makes or answers. */
export function callIdsOf(message: Message): unknown[] {
  const parts = recordsIn(message['content']);
  const calls = [...recordsIn(message['tool_calls']), ...parts];
  return [
    ...[message, ...parts].flatMap((part) => CALL_IDS.map((key) => part[key])),
    ...calls.map(({ id }) => id),
  ].filter(Boolean);
}

/** A tool's message, with a short notice in place of each result. */
export function mask(message: Message): Message {
  const { content, output } = message;
  if (recordsIn(content).some(isResult)) {
    const parts = recordsIn(content).map((part) => (isResult(part) ? mask(part) : part));
    return { ...message, content: parts };
  }
  if ('result' in message) return { ...message, result: MASK };
  if (output === undefined) {
    const is_approval = recordsIn(content).some(({ approvalId }) => approvalId);
    return is_approval || content === undefined ? message : { ...message, content: MASK };
  }
  if (!isRecord(output)) return { ...message, output: MASK };
  if ('text' in output) return { ...message, output: { ...output, text: MASK } };
  if (!('value' in output)) return message;
  const type = String(output['type']).startsWith('error') ? 'error-text' : 'text';
  return { ...message, output: { type, value: MASK } };
}

/** A copy in which no text is longer than `limit`. Reasoning is signed, so it is never changed. */
export function shorten(message: Message, limit: number): Message {
  const { type, value } = message;
  if (/reasoning|thinking/.test(String(type)) || MEDIA_TYPE.test(String(type))) return message;
  if (/^(error-)?json$/.test(String(type)) && toJson(value).length > limit) {
    const text = cutMiddle(toJson(value), limit);
    return { ...message, type: String(type).replace('json', 'text'), value: text };
  }
  const shortenValue = (item: unknown, key: string): unknown => {
    if (UNREAD.test(key) || /id$/i.test(key)) return item;
    if (Array.isArray(item)) return item.map((each) => shortenValue(each, ''));
    if (isRecord(item)) return 'toJSON' in item ? item : shorten(item, limit);
    if (typeof item !== 'string' || item.length <= limit) return item;
    // A call's arguments must stay JSON.
    const parsed = key === 'arguments' ? parseJson(item) : undefined;
    return parsed === undefined ? cutMiddle(item, limit) : toJson(shortenValue(parsed, ''));
  };
  return Object.fromEntries(
    Object.entries(message).map(([key, item]) => [key, shortenValue(item, key)]),
  );
}

/** Counts a message as JSON, which is a little more than any provider's own framing. */
export function countMessage(message: Message, counter: TokenCounter): number {
  let media = 0;
  const readable = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(readable);
    if (!isRecord(item)) return item;
    if (MEDIA_TYPE.test(String(item['type']))) return void media++;
    const entries = Object.entries(item).filter(([key]) => !UNREAD.test(key));
    return Object.fromEntries(
      entries.map(([key, value]) => [key, isData(item, key) ? value : readable(value)]),
    );
  };
  return counter.count(`${toJson(readable(message))},`) + media * MEDIA_TOKENS;
}

function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) =>
    typeof item === 'bigint' ? String(item) : item,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
