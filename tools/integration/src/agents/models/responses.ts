import { newId, sendEvents, sendJson, SUMMARY, type Exchange, type Part } from './model';

/** OpenAI's Responses API. */
export function responses({
  url,
  body,
  response,
  next,
}: Exchange<{ input: { role?: string; type: string }[] }>): void {
  if (!url.endsWith('/responses')) return sendJson(response, {}, 404);
  const asked = body.input.filter(({ role, type }) => role === 'user' || type === 'agent_message');
  const compacts = JSON.stringify(body.input.at(-1)).includes('CONTEXT CHECKPOINT COMPACTION');
  const turn: Part[] = compacts ? [{ text: SUMMARY }] : next(JSON.stringify(asked));

  const [id, input_tokens] = [newId('resp_'), turn[0]?.input_tokens ?? 100];
  const usage = { input_tokens, output_tokens: 10, total_tokens: input_tokens + 10 };
  sendEvents(response, [
    { type: 'response.created', response: { id } },
    ...turn.map((part) => ({ type: 'response.output_item.done', item: toItem(part) })),
    { type: 'response.completed', response: { id, usage } },
  ]);
}

function toItem({ tool: name, namespace, input, text }: Part): object {
  const content = [{ type: 'output_text', text }];
  if (!name) return { type: 'message', id: newId('msg_'), role: 'assistant', content };
  const call = { call_id: newId('call_'), name, namespace };
  return typeof input === 'string'
    ? { type: 'custom_tool_call', ...call, input }
    : { type: 'function_call', ...call, arguments: JSON.stringify(input) };
}
