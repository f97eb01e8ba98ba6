import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

interface Refusal {
  status: number;
  message: string;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

/**
 * Why a request may not be answered, if there is a reason. `Host` stops a site whose name was
 * rebound to this machine, `Origin` stops other sites' scripts, and the token stops other users.
 */
export function refuse(
  { method = '', headers, socket }: IncomingMessage,
  methods: string[],
  given_token: string,
  token: string,
): Refusal | undefined {
  const hosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (!hosts.includes(headers.host ?? ''))
    return { status: 403, message: 'The viewer answers only at its own address.' };
  if (!methods.includes(method))
    return { status: 405, message: `This address takes only ${methods.join(' and ')}.` };
  // A browser leaves the origin out of a page's own reads, but never out of a POST.
  if (
    (headers.origin !== undefined || method === 'POST') &&
    headers.origin !== `http://${headers.host}`
  )
    return { status: 403, message: 'The viewer answers only its own page.' };
  if (!timingSafeEqual(digest(given_token), digest(token)))
    return {
      status: 403,
      message: 'This address lacks the current token. Open the one that `hardwon view` printed.',
    };
  return undefined;
}
