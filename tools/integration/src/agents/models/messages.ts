import { newId, sendEvents, sendJson, SUMMARY, type Exchange, type Part } from './model';

interface Body {
  model: string;
  stream?: boolean;
  tools?: unknown[];
  messages: { role: string; content: unknown }[];
}

/** Anthropic's Messages API. */
export function messages({ url, body, response, next }: Exchange<Body>): void {
  if (url.includes('count_tokens')) return sendJson(response, { input_tokens: 100 });
  if (!url.startsWith('/v1/messages')) return sendJson(response, {}, 404);
  const users = body.messages.filter(({ role }) => role === 'user');
  const compacts = JSON.stringify([body.messages.at(-1), users.at(-1)]).includes(
    'create a detailed summary',
  );
  const turn: Part[] =
    body.tools?.length && !compacts
      ? next(JSON.stringify(users[0]))
      : [{ text: `<summary>${SUMMARY}</summary>` }];

  const content = turn.map(({ tool, input, text }) =>
    tool ? { type: 'tool_use', id: newId('toolu_'), name: tool, input } : { type: 'text', text },
  );
  const stop_reason = turn.some(({ tool }) => tool) ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: turn[0]?.input_tokens ?? 100, output_tokens: 10 };
  const message = {
    id: newId('msg_'),
    type: 'message',
    role: 'assistant',
    model: body.model,
    usage,
  };
  if (!body.stream) return sendJson(response, { ...message, content, stop_reason });

  const blocks = content.flatMap((block, index) => {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    return [
      { type: 'content_block_start', index, content_block: { ...block, ...empty } },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ];
  });
  sendEvents(response, [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ]);
}
