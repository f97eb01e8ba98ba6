import { afterEach, expect, test } from '@jest/globals';
import { createProject, serve } from '../source.fixture';

let server;
afterEach(() => server.close());

test.each([
  ['/api/decision', { id: 'nope' }, 404, 'No decision has the id "nope".'],
  ['/api/lesson', { id: 'nope' }, 404, 'No pattern has the id "nope".'],
  ['/api/plan', {}, 400, 'id is required'],
  ['/api/context', { task: ' ', budget: '1' }, 400, 'task must not be blank'],
  ['/api/context', { task: 'a', budget: '-1' }, 400, 'budget must be at least 0, not -1'],
  ['/package.json', {}, 404, 'There is no such page.'],
])('%s with %j is answered with %d', async (path, query, status, message) => {
  server = await serve(createProject().source);
  const response = await server.get(path, query);
  expect([response.status, await response.text()]).toEqual([status, message]);
});

test('a fault in the store is reported, and the server goes on', async () => {
  const plans = () => Promise.reject(new Error('The store is locked.'));
  server = await serve({ ...createProject().source, plans });
  const response = await server.get('/api/overview');
  expect([response.status, await response.text()]).toEqual([500, 'The store is locked.']);
  expect((await server.get('/')).status).toBe(200);
});

test('a long list of dropped fragments is cut, and counted', async () => {
  const dropped = Array.from({ length: 250 }, (_, at) => ({ uko_node: `${at}`, reason: 'budget' }));
  const assemble = async () => ({
    tokens: 0,
    fragments: [],
    dropped,
    index: { files: 9 },
    warnings: [],
  });
  server = await serve(createProject().source, { assemble });
  const view = await (
    await server.get('/api/context', { task: '語'.repeat(10_000), budget: '0' })
  ).json();
  expect([view.dropped.length, view.dropped_total]).toEqual([100, 250]);
});

test('a port that is taken is named', async () => {
  const { source } = createProject();
  server = await serve(source);
  await expect(serve(source, { port: server.port })).rejects.toMatchObject({ code: 'port_in_use' });
});

const MUTE = JSON.stringify({ action: 'mute', ids: ['3fa2'] });

test.each([
  ['its own origin and the token', {}, 200],
  ['no origin', { headers: {} }, 403],
  ['another origin', { headers: { origin: 'http://other.invalid' } }, 403],
  ['the origin "null"', { headers: { origin: 'null' } }, 403],
  ['a wrong token', { token: 'wrong' }, 403],
  ['GET', { method: 'GET', body: undefined }, 405],
  ['a body that is no JSON', { body: 'mute' }, 400],
  ['a body that is too large', { body: MUTE + ' '.repeat(300_000) }, 400],
  ['an action that the page lacks', { body: MUTE.replace('mute', 'delete') }, 400],
])('a change with %s is made or refused', async (_, { token, ...init }, status) => {
  const changes = [];
  const change = async (one) => `lessons-${changes.push(one)}.yaml`;
  server = await serve(createProject().source, { change });
  const own = { method: 'POST', headers: { origin: new URL(server.url).origin }, body: MUTE };
  const response = await server.get('/api/change', token ? { token } : {}, { ...own, ...init });
  expect([response.status, changes]).toEqual([status, status === 200 ? [JSON.parse(MUTE)] : []]);
});
