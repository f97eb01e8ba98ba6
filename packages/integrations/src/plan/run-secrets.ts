import type { ActionInput, DecisionDraft, JsonValue } from '@hardwon/core-types';
import { PrintedSecrets, REDACTED, redactJson } from '@hardwon/redact';
import { textOf, type Message, type ToolRequest } from './conversation';
import { fieldsOf, parseIfJson, toJson } from './json';
import { toAction, toCall } from './to-action';

/** The fields of an action or a decision that may repeat what a command printed. */
const TEXT_FIELDS = ['command', 'input', 'output', 'chosen_option', 'rationale', 'result'];

/** The secrets that only a call gives away, which a redactor misses once they are parted from it. */
export class RunSecrets {
  readonly #printed = new PrintedSecrets();

  noteAction({ command, output }: ActionInput): void {
    if (command && output) this.#printed.note(command, output);
  }

  /** The calls of earlier runs are known only from the prompt. */
  redactPrompt(messages: Message[]): Message[] {
    const requests = new Map<unknown, ToolRequest>();
    for (const part of messages.flatMap(partsOf)) {
      const id = part.toolCallId ?? part.callId ?? part.tool_call_id ?? part.id;
      const input = part.input ?? part.args ?? part.arguments;
      const request = requests.get(id);
      if (input !== undefined)
        requests.set(id, { tool: String(part.toolName ?? part.name), input: parseIfJson(input) });
      else if (request && id !== undefined && toCall(request).command)
        this.noteAction(toAction(request, { output: unwrap(part.output ?? part.content) }));
    }
    return this.#printed.redact(messages as unknown as JsonValue[]) as unknown as Message[];
  }

  redactFields<Fields extends ActionInput | Partial<DecisionDraft>>(fields: Fields): Fields {
    const clean = { ...fieldsOf(fields) };
    for (const name of TEXT_FIELDS)
      if (clean[name] !== undefined) clean[name] = this.#printed.redact(clean[name] as JsonValue);
    if (clean.result !== fieldsOf(fields).result) clean.result_redacted = true;
    return clean as Fields;
  }
}

/** A call's result, without the secrets of the call that it repeats. */
export async function redactResult({ command, input }: ActionInput, result: unknown) {
  const call = { command: command ?? null, input: toJson(input) };
  if (result === undefined || !JSON.stringify(await redactJson(call)).includes(REDACTED)) return {};
  const clean = fieldsOf(await redactJson({ ...call, result: result as JsonValue })).result;
  const is_same = JSON.stringify(clean) === JSON.stringify(result);
  return is_same ? {} : { result: clean as JsonValue, result_redacted: true };
}

/** Where the SDKs keep a message's calls and results. */
const partsOf = (message: Message) =>
  [message, message.content, message.tool_calls].flat().map(fieldsOf);

function unwrap(output: unknown): unknown {
  const { value, text } = fieldsOf(output);
  const inner = value ?? text ?? output;
  return Array.isArray(inner) ? textOf(inner) : inner;
}
