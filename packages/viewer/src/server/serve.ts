import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
import { contentPolicy, renderDocument, type Page } from '../document';
import { isIdField, present, serialize } from '../present';
import type { CodeSource, ViewerSource } from '../source';
import { ROUTES } from './api';
import { refuse } from './guard';

/** More than a browser lays out without a pause. */
const LONGEST_TEXT = 200_000;
/** Room for a task of 10,000 characters in any script, percent-encoded. */
const LARGEST_HEADER = 128 * 1024;

interface ServeOptions {
  page: Page;
  /** Lends the source for one request, so that the page sees what was stored since the launch. */
  read: (work: (source: ViewerSource) => Promise<string>) => Promise<string>;
  code: CodeSource;
  /** By default, any free one. */
  port?: number;
}

type Reply = [status: number, type: string, body: string];

/** Serves the page on loopback. `url` holds this launch's token, without which nothing is answered. */
export async function serveViewer({ page, read, code, port = 0 }: ServeOptions) {
  const token = randomBytes(24).toString('hex');
  const policy = contentPolicy(page, 'self');
  const html = renderDocument(page, policy, { served: JSON.stringify({ budget: code.budget }) });

  async function answer(request: IncomingMessage): Promise<Reply> {
    const [path = '', ...search] = (request.url ?? '').split('?');
    const query = new URLSearchParams(search.join('?'));
    const refusal = refuse(request, query.get('token') ?? '', token);
    if (refusal) return [refusal.status, 'text/plain', refusal.message];
    if (path === '/') return [200, 'text/html', html];

    const route = ROUTES.get(path);
    if (!route) return [404, 'text/plain', 'There is no such page.'];
    const json = await read(async (source) =>
      serialize(await route(source, query, code), (field, text) =>
        isIdField(field) ? text : present(field, source.redact(text), LONGEST_TEXT),
      ),
    );
    return [200, 'application/json', json];
  }

  const server = createServer({ maxHeaderSize: LARGEST_HEADER }, (request, response) => {
    void answer(request)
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
          Allow: 'GET, HEAD',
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

function explainFailure(error: unknown): Reply {
  const status =
    error instanceof NotFoundError ? 404 : error instanceof ValidationError ? 400 : 500;
  return [status, 'text/plain', error instanceof Error ? error.message : String(error)];
}
