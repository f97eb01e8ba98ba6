import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import { Project } from './project';

const project = new Project();
let url;
before(async () => {
  project.run('hardwon run --plan private-plan -- true');
  url = new URL((await project.serve()).url);
});
after(() => project.remove());

/** Every request goes to the server that this file started, whatever its headers say. */
async function ask(path, options = {}) {
  const [response] = await once(
    request({ host: url.hostname, port: url.port, path, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('it listens on loopback, and answers its own address with its token', async () => {
  assert.equal(url.hostname, '127.0.0.1');
  for (const host of [url.host, `localhost:${url.port}`]) {
    const { body } = await ask(`/api/overview${url.search}`, {
      headers: { host, origin: `http://${host}` },
    });
    assert.match(body, /private-plan/);
  }
});

for (const path of ['/', '/api/overview']) {
  test(`${path} refuses a wrong token, Host, Origin or method`, async () => {
    const refusals = [
      ...['', '?token=', '?token=wrong', `${url.search}0`].map((search) => [403, search, {}]),
      ...[`other.invalid:${url.port}`, `localhost.invalid:${url.port}`, 'localhost'].map((host) => [
        403,
        url.search,
        { headers: { host } },
      ]),
      ...['http://other.invalid', 'null', 'http://127.0.0.1'].map((origin) => [
        403,
        url.search,
        { headers: { origin } },
      ]),
      ...['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'].map((method) => [
        405,
        url.search,
        { method },
      ]),
    ];
    for (const [expected, search, options] of refusals) {
      const { status, body, headers } = await ask(path + search, options);
      assert.equal(status, expected, JSON.stringify([search, options]));
      assert.doesNotMatch(body, /private-plan|<script/);
      assert.equal(headers['access-control-allow-origin'], undefined);
    }
  });
}

test('its content policy allows only its own script, and the token is not passed on', async () => {
  const { headers } = await ask(`/${url.search}`);
  const policy = headers['content-security-policy'];
  assert.match(
    policy,
    /^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-[^' ]+'; connect-src 'self';/,
  );
  assert.match(policy, /frame-ancestors 'none'/);
  assert.equal(headers['referrer-policy'], 'no-referrer');
  assert.equal(headers['cache-control'], 'no-store');
  assert.match(
    project.export().html,
    /http-equiv="Content-Security-Policy" content="default-src 'none';[^"]* connect-src 'none'/,
  );
});

test('--port is used, each launch has its own token, and Ctrl-C ends it cleanly', async () => {
  const first = await project.serve();
  const { port } = new URL(first.url);
  assert.throws(
    () => project.run(`hardwon view --port ${port}`),
    ({ stdout }) => stdout.includes('port_in_use'),
  );
  assert.equal(await first.stop(), 0);

  const second = await project.serve('--port', port);
  assert.equal(new URL(second.url).port, port);
  assert.equal((await fetch(second.url)).status, 200);
  assert.equal((await fetch(first.url)).status, 403);
});
