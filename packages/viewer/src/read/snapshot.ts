import type { JsonObject, JsonValue } from '@hardwon/core-types';
import type { Change, RecordedContext } from '@hardwon/decision-hooks';
import type { Block, Difference, Snapshot } from '../views';

const isObject = (value: JsonValue | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const toText = (value: JsonValue): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2);

/** A tool's arguments, with their text unescaped, so that a script or an edit reads as one. */
export function spellInput(input: JsonValue): string {
  if (!isObject(input)) return toText(input);
  return Object.entries(input)
    .map(
      ([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)] as const,
    )
    .map(([name, text]) => `${name}:${text.includes('\n') ? '\n' : ' '}${text}`)
    .join('\n');
}

/** A conversation becomes its messages; whatever else was seen becomes a block for each field. */
export function toSnapshot({ context_data, actor_state }: RecordedContext): Snapshot {
  const parts: JsonObject = isObject(context_data) ? { ...context_data } : {};
  const messages = Array.isArray(parts['messages']) ? parts['messages'] : undefined;
  if (messages) delete parts['messages'];
  const fields = Object.entries(parts);
  if (!isObject(context_data) && context_data !== null) fields.push(['context', context_data]);
  if (actor_state !== null) fields.push(['actor state', actor_state]);
  return {
    messages: messages?.map(toMessage) ?? [],
    fields: fields.map(([label, value]) => ({ label, text: toText(value) })),
  };
}

function toMessage(message: JsonValue): Block {
  if (!isObject(message) || typeof message['role'] !== 'string')
    return { label: 'message', text: toText(message) };
  // An id that pairs a result with its call tells a reader nothing.
  const { role: label, tool_call_id, ...rest } = message;
  const { content, tool_call } = rest;
  if (Object.keys(rest).length === 1) {
    if (content !== undefined) return { label, text: toText(content) };
    if (isObject(tool_call) && typeof tool_call['name'] === 'string')
      return { label: `call ${tool_call['name']}`, text: spellInput(tool_call['input'] ?? null) };
  }
  return { label, text: toText(rest) };
}

export function toDifference(change: Change): Difference {
  const { kind, path } = change;
  const value = kind === 'removed' ? change.before : change.after;
  const label = path.replace(/^context_data\./, '');
  if (kind === 'changed')
    return { kind, label, text: toText(value), before: toText(change.before) };
  return {
    kind,
    ...(/^messages\[\d+\]$/.test(label) ? toMessage(value) : { label, text: toText(value) }),
  };
}

export const isBlank = ({ messages, fields }: Snapshot): boolean =>
  messages.length + fields.length === 0;
