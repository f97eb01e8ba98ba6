import { sendEvents, sendJson, SUMMARY, type Exchange, type Part } from './model';

interface Body {
  tools?: unknown[];
  contents: { role: string; parts: { text?: string }[] }[];
}

/** Google's Gemini API. */
export function generateContent({ url, body, response, next }: Exchange<Body>): void {
  if (url.includes(':countTokens')) return sendJson(response, { totalTokens: 100 });
  if (!/generateContent/i.test(url)) return sendJson(response, {}, 404);
  const asked = body.contents.flatMap(({ role, parts }) =>
    role === 'user' ? parts.map(({ text }) => text) : [],
  );
  const compacts = asked.at(-1)?.includes('<state_snapshot>');
  const aside = compacts ? `<state_snapshot>${SUMMARY}</state_snapshot>` : '{}';
  const turn: Part[] = body.tools?.length ? next(asked.join('\n')) : [{ text: aside }];

  const parts = turn.map(({ tool: name, input: args, text }) =>
    name ? { functionCall: { name, args } } : { text },
  );
  const promptTokenCount = turn[0]?.input_tokens ?? 100;
  const answer = {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
    usageMetadata: {
      promptTokenCount,
      candidatesTokenCount: 10,
      totalTokenCount: promptTokenCount + 10,
    },
  };
  if (url.includes('stream')) sendEvents(response, [answer]);
  else sendJson(response, answer);
}
