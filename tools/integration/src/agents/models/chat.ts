import { newId, sendEvents, sendJson, SUMMARY, type Exchange, type Part } from './model';

interface Body {
  model: string;
  stream?: boolean;
  tools?: unknown[];
  messages: { role: string }[];
}

/** OpenAI's chat completions. */
export function chat({ url, body, response, next }: Exchange<Body>): void {
  if (url.endsWith('/models')) return sendJson(response, { object: 'list', data: [] });
  if (!url.includes('/chat/completions')) return sendJson(response, {}, 404);
  const users = body.messages.filter(({ role }) => role === 'user');
  const compacts =
    users.length > 1 &&
    users.at(-1) === body.messages.at(-1) &&
    /\bsummary\b/.test(JSON.stringify(users.at(-1)));
  const turn: Part[] =
    body.tools?.length && !compacts ? next(JSON.stringify(users)) : [{ text: SUMMARY }];

  const tool_calls = turn
    .filter(({ tool }) => tool)
    .map(({ tool: name, input }, index) => ({
      index,
      id: newId('call_'),
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
  const calls = tool_calls.length > 0;
  const message = {
    role: 'assistant',
    ...(calls ? { content: null, tool_calls } : { content: turn[0]?.text }),
  };
  const finish_reason = calls ? 'tool_calls' : 'stop';
  const head = { id: newId('chatcmpl-'), created: 1, model: body.model };
  const prompt_tokens = turn[0]?.input_tokens ?? 100;
  const usage = { prompt_tokens, completion_tokens: 10, total_tokens: prompt_tokens + 10 };
  if (!body.stream) {
    const choices = [{ index: 0, message, finish_reason }];
    return sendJson(response, { ...head, object: 'chat.completion', choices, usage });
  }

  const chunk = { ...head, object: 'chat.completion.chunk' };
  const chunks = [
    { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ];
  sendEvents(response, chunks, 'data: [DONE]\n\n');
}
