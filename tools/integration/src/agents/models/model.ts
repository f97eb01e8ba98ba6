/** What the scripted models share. Each speaks one provider's API. */
import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';

/** A call or a text. A large `input_tokens` makes the agent compact its conversation. */
export interface Part {
  tool?: string;
  namespace?: string;
  input?: unknown;
  text?: string;
  input_tokens?: number;
}

export interface Exchange<Body> {
  url: string;
  body: Body;
  response: ServerResponse;
  /** The next turn of the conversation in which the user said this. */
  next: (user_text: string) => Part[];
}

export const SUMMARY = 'Work is under way.';

export const newId = (prefix: string) => prefix + randomBytes(12).toString('hex');

export function sendJson(response: ServerResponse, body: object, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendEvents(
  response: ServerResponse,
  events: Record<string, unknown>[],
  last = '',
): void {
  const lines = events.map((event) => {
    const name = typeof event.type === 'string' ? `event: ${event.type}\n` : '';
    return `${name}data: ${JSON.stringify(event)}\n\n`;
  });
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(lines.join('') + last);
}
