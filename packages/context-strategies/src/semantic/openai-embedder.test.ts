import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { createOpenAIEmbedder } from '..';

let server;
afterEach(() => {
  server?.closeAllConnections();
  server?.close();
});

/** Each of `faults` answers one request. Later ones get each text's length, in reverse order. */
async function serve(...faults) {
  const requests = [];
  server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, key: request.headers.authorization, ...body });
    const data = body.input.map((text, index) => ({ index, embedding: [text.length] })).reverse();
    (faults.shift() ?? (() => response.end(JSON.stringify({ data }))))(response, body, data);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { requests, base_url: `http://127.0.0.1:${server.address().port}` };
}
const status =
  (code, body = '', headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end(body);

test('sends batches with the key, and keeps the order of the texts', async () => {
  const { requests, base_url } = await serve();
  const embedder = createOpenAIEmbedder({ base_url, model: 'm', api_key: 'k', batch_size: 2 });
  expect(await embedder.embed(['a', 'bb', 'ccc'])).toEqual([[1], [2], [3]]);
  expect(requests).toMatchObject([
    { url: '/v1/embeddings', key: 'Bearer k', model: 'm', input: ['a', 'bb'] },
    { input: ['ccc'] },
  ]);
});

test.each(['/v1', '/v1/', '/v1/embeddings'])('the base may end in %s', async (path) => {
  const { requests, base_url } = await serve();
  await createOpenAIEmbedder({ base_url: base_url + path, model: 'm' }).embed(['a']);
  expect(requests[0].url).toBe('/v1/embeddings');
});

test('tries again after a rate limit, a server fault and a lost connection', async () => {
  const { base_url } = await serve(
    status(429, '', { 'retry-after': '0.01' }),
    status(503),
    (response) => response.destroy(),
  );
  expect(await createOpenAIEmbedder({ base_url, model: 'm' }).embed(['a'])).toEqual([[1]]);
});

test('gives up on a server that never answers', async () => {
  const { base_url } = await serve(
    () => {},
    () => {},
  );
  const embedder = createOpenAIEmbedder({ base_url, model: 'm', timeout_ms: 50, retries: 1 });
  await expect(embedder.embed(['a'])).rejects.toThrow('gave no answer in 50 ms');
});

test.each([
  ['answered 401 bad key …', status(401, 'bad key\nopen-sesame')],
  ['answered 307', status(307, '', { location: '/elsewhere' })],
  ['something other than embeddings', status(200, '<html>')],
  ['gave 0 vectors for 1 texts', status(200, '{"data":[]}')],
])('does not try again when the server has %s', async (message, fault) => {
  const { requests, base_url } = await serve(fault);
  const embedder = createOpenAIEmbedder({ base_url, model: 'm', api_key: 'open-sesame' });
  await expect(embedder.embed(['a'])).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});

const limited = (code, isTooMuch) =>
  Array(99).fill((response, { input }, data) =>
    isTooMuch(input) ? status(code, 'too large')(response) : response.end(JSON.stringify({ data })),
  );

test.each([400, 413, 422, 500])('halves a batch that is refused with %i', async (code) => {
  const { requests, base_url } = await serve(...limited(code, ({ length }) => length > 10));
  const texts = Array.from({ length: 40 }, (_, place) => 'a'.repeat(place + 1));
  const vectors = await createOpenAIEmbedder({ base_url, model: 'm' }).embed(texts);
  expect(vectors).toEqual(texts.map(({ length }) => [length]));
  expect(requests.map(({ input }) => input.length)).toEqual([40, 20, 10, 10, 10, 10]);
});

test('an overlong text is embedded by its start', async () => {
  const { base_url } = await serve(
    ...limited(400, (input) => input.some(({ length }) => length > 1000)),
  );
  const embedder = createOpenAIEmbedder({ base_url, model: 'm' });
  expect(await embedder.embed(['a', 'b'.repeat(3000), 'cc'])).toEqual([[1], [750], [2]]);
});

test('a refusal that is not about size is reported', async () => {
  const { base_url } = await serve(...Array(9).fill(status(400, 'no such model')));
  const embedder = createOpenAIEmbedder({ base_url, model: 'm' });
  await expect(embedder.embed(['a', 'b'])).rejects.toThrow('answered 400 no such model');
});

test('there is no default host', () => {
  expect(() => createOpenAIEmbedder({ model: 'm' })).toThrow(
    'base_url must be an http or https URL',
  );
});
