import { textOf, type Ending, type Reply, type ToolRequest } from '../plan/conversation';
import { fieldsOf, parseIfJson } from '../plan/json';

/** The slice of the SDK's span that we read. */
export interface Span {
  traceId: string;
  spanId: string;
  parentId: string | null;
  startedAt?: string | null;
  error: { message: string; data?: Record<string, unknown> } | null;
  spanData: { type: string; name?: string; input?: unknown; output?: unknown; _response?: unknown };
}

const listOf = (value: unknown) => (Array.isArray(value) ? value : []).map(fieldsOf);

/** From a `response` span of the Responses API, or a `generation` span of any other model. */
export function readReply({ spanData }: Span): Reply {
  const items = listOf(fieldsOf(spanData._response).output ?? spanData.output).flatMap((item) =>
    item.choices ? listOf(item.choices).map(({ message }) => fieldsOf(message)) : [item],
  );
  const calls = items.flatMap((item) => [
    ...(String(item.type).endsWith('_call') ? [item] : []),
    ...listOf(item.tool_calls).map((call) => fieldsOf(call.function)),
  ]);
  return {
    text: items
      .filter(({ role }) => role === 'assistant')
      .map(({ content }) => textOf(content))
      .join('\n'),
    requests: calls.map(({ name, type, arguments: input }) => ({
      tool: String(name ?? type),
      input,
    })),
  };
}

/** From a `function` span. */
export function readToolCall({ spanData, error }: Span): { request: ToolRequest; ending: Ending } {
  const { name = 'function', input, output } = spanData;
  const request = { tool: name, input: parseIfJson(input || undefined) };
  if (!error)
    return {
      request,
      ending: output === 'aborted' ? { aborted: true } : { output: mergeShellOutputs(output) },
    };
  // By default the SDK keeps the error's words out of the span. The output is what the model saw.
  return { request, ending: { error: output || error.data?.error || error.message } };
}

/** The SDK's shell tool gives `{ stdout, stderr, outcome }` for each command. */
function mergeShellOutputs(output: unknown): unknown {
  const outputs = listOf(parseIfJson(output));
  if (outputs.length === 0 || !outputs.every((one) => 'stdout' in one && 'outcome' in one))
    return output;
  const codes = outputs.map(({ outcome }) => fieldsOf(outcome).exitCode);
  return {
    output: outputs.flatMap(({ stdout, stderr }) => [stdout, stderr].filter(Boolean)).join('\n'),
    exit_code: codes.find(Boolean) ?? codes.at(-1),
    success: codes.every((code) => code === 0),
  };
}
