import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
import { contentPolicy, renderDocument, type Page } from '../document';
import { isIdField, present, serialize } from '../present';
import type { LiveProject } from '../source';
import { GET_ROUTES, POST_ROUTES } from './api';
import { refuse } from './guard';

/** More than a browser lays out without a pause. */
const LONGEST_TEXT = 200_000;
/** Room for a task of 10,000 characters in any script, percent-encoded. */
const LARGEST_HEADER = 128 * 1024;
/** Far more than a lesson may hold. */
const LARGEST_BODY = 256 * 1024;

interface ServeOptions {
  page: Page;
  project: LiveProject;
  /** By default, any free one. */
  port?: number;
}

type Reply = [status: number, type: string, body: string];

const methodsOf = (path: string) => (POST_ROUTES.has(path) ? ['POST'] : ['GET', 'HEAD']);

/** Serves the page on loopback. `url` holds this launch's token, without which nothing is answered. */
export async function serveViewer({ page, project, port = 0 }: ServeOptions) {
  const token = randomBytes(24).toString('hex');
  const policy = contentPolicy(page, 'self');
  // A store that can't be read is reported now, not in the browser.
  const { store, redact } = await project.read(async (source) => source);
  const served = JSON.stringify({ budget: project.budget, store });
  const html = renderDocument(page, policy, { served });

  async function answer(request: IncomingMessage, path: string, search: string): Promise<Reply> {
    const query = new URLSearchParams(search);
    const refusal = refuse(request, methodsOf(path), query.get('token') ?? '', token);
    if (refusal) return [refusal.status, 'text/plain', refusal.message];
    if (path === '/') return [200, 'text/html', html];

    const route = GET_ROUTES.get(path) ?? POST_ROUTES.get(path);
    if (!route) return [404, 'text/plain', 'There is no such page.'];
    const input = request.method === 'POST' ? await readBody(request) : Object.fromEntries(query);
    const view = serialize(await route(project, input), (field, text) =>
      isIdField(field) ? text : present(field, redact(text), LONGEST_TEXT),
    );
    return [200, 'application/json', view];
  }

  const server = createServer({ maxHeaderSize: LARGEST_HEADER }, (request, response) => {
    const [path = '', ...search] = (request.url ?? '').split('?');
    void answer(request, path, search.join('?'))
      .catch(explainFailure)
      .then(([status, type, body]) => {
        response.writeHead(status, {
          'Content-Type': `${type}; charset=utf-8`,
          'Content-Security-Policy': `${policy}; frame-ancestors 'none'`,
          'Cache-Control': 'no-store',
          'Cross-Origin-Opener-Policy': 'same-origin',
          'Cross-Origin-Resource-Policy': 'same-origin',
          'Referrer-Policy': 'no-referrer',
          'X-Content-Type-Options': 'nosniff',
          Allow: methodsOf(path).join(', '),
        });
        response.end(body);
      });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code !== 'EADDRINUSE') throw cause;
      throw new HardwonError(
        'port_in_use',
        `Port ${port} is in use. Choose another, or give none.`,
        { cause },
      );
    },
  );

  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.address}:${address.port}/?token=${token}`,
    port: address.port,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY))
    throw new ValidationError('body', `must state its length, of at most ${LARGEST_BODY} bytes`);
  return json(request).catch(() => {
    throw new ValidationError('body', 'must be JSON');
  });
}

function explainFailure(error: unknown): Reply {
  const status =
    error instanceof NotFoundError ? 404 : error instanceof ValidationError ? 400 : 500;
  return [status, 'text/plain', error instanceof Error ? error.message : String(error)];
}
