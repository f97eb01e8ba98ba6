import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { inspect } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { useEngine } from '../conformance/engines.fixture';
import { hasPostgres, queryPostgres } from '../../../../tools/postgres/server';
import { aPlan } from '../plans/records.fixture';

const PASSWORD = ['sesame', 'seed'].join('');

(hasPostgres() ? describe : describe.skip)('A PostgreSQL store', () => {
  const engine = useEngine('PostgreSQL', { shared: false });

  test("shares a database with another program's tables", async () => {
    const url = await engine.newLocation();
    await queryPostgres(url, "create table plans as select 'gold' as name");
    await (await engine.open(url)).plans.savePlan(aPlan());

    expect(await queryPostgres(url, 'select * from public.plans')).toEqual([{ name: 'gold' }]);
  });

  test("refuses a schema that is another program's, or a later release's", async () => {
    const [foreign, newer] = [await engine.newLocation(), await engine.newLocation()];
    await queryPostgres(foreign, 'create schema hardwon; create table hardwon.notes (text text)');
    await engine.open(newer);
    await queryPostgres(newer, 'insert into hardwon.hardwon_format values (99)');

    await expect(engine.open(foreign)).rejects.toMatchObject({ code: 'not_a_store' });
    await expect(engine.open(newer)).rejects.toMatchObject({ code: 'newer_format' });
  });

  test('creates and writes nothing when it is opened to read', async () => {
    const url = await engine.newLocation();
    expect(await (await engine.open(url, { readonly: true })).plans.listPlans()).toEqual([]);
    expect(await queryPostgres(url, "select from pg_namespace where nspname = 'hardwon'")).toEqual(
      [],
    );

    await engine.open(url);
    const reader = await engine.open(url, { readonly: true });
    await expect(reader.plans.savePlan(aPlan())).rejects.toMatchObject({ code: 'store_readonly' });
  });

  test('reports a restart in mid-transaction, and works again after it', async () => {
    const store = await engine.open();
    const save = (plan_id) => store.plans.savePlan(aPlan({ plan_id }));
    await Promise.all(['a', 'b', 'c'].map(save));

    const interrupted = store.transaction(async () => {
      await save('lost');
      engine.server().stop();
      await save('lost too');
    });
    await expect(interrupted).rejects.toMatchObject({ code: 'store_unreachable' });
    await expect(save('down')).rejects.toThrow(/can't be reached/);
    engine.server().start();

    await save('d');
    const plans = await store.plans.listPlans();
    expect(plans.map(({ plan_id }) => plan_id)).toEqual(['d', 'c', 'b', 'a']);
  });

  test('does not notice a restart between two calls', async () => {
    const store = await engine.open();
    await Promise.all([store.plans.listPlans(), store.plans.listPlans()]);
    engine.server().stop('fast');
    engine.server().start();

    await store.plans.savePlan(aPlan());
    expect(await store.plans.getPlan('plan')).toEqual(aPlan());
  });

  test('gives up on a server that never answers', async () => {
    const silent = createServer((socket) => socket.resume());
    await new Promise((done) => silent.listen(join(engine.server().folder, '.s.PGSQL.1'), done));
    const opening = engine.open(`${engine.server().url('any')}?port=1`, { timeout_ms: 100 });

    await expect(opening).rejects.toMatchObject({ code: 'store_unreachable' });
    silent.close();
  });

  test("says so when the server's certificate fails to verify", async () => {
    const { folder } = engine.server();
    const pem = join(folder, 'own.pem');
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db';
    execFileSync('openssl', [...request.split(' '), '-keyout', pem, '-out', pem], {
      stdio: 'ignore',
    });
    const own = { isServer: true, key: readFileSync(pem), cert: readFileSync(pem) };
    const server = createServer((socket) =>
      socket.once('data', () => {
        socket.write('S');
        new TLSSocket(socket, own).on('error', () => undefined);
      }),
    );
    await new Promise((done) => server.listen(join(folder, '.s.PGSQL.2'), done));
    const url = `${engine.server().url('any')}?port=2&sslmode=verify-full`;

    await expect(engine.open(url)).rejects.toThrow(/certificate failed to verify.*sslrootcert/);
    await expect(engine.open(`${url}&sslrootcert=${pem}.gone`)).rejects.toThrow("can't be read");
    server.close();
  });

  test('keeps the password out of every error', async () => {
    const server = engine.server();
    await queryPostgres(server.url('postgres'), `create user ann password '${PASSWORD}'`);
    const rules = join(server.data, 'pg_hba.conf');
    writeFileSync(rules, `local all ann scram-sha-256\n${readFileSync(rules)}`);
    server.stop('fast');
    server.start();

    for (const [url, code] of [
      [server.url('postgres', `ann:${PASSWORD}-wrong`), 'store_denied'],
      [server.url('postgres', `ann:${PASSWORD}`), 'store_denied'],
      [server.url('postgres', 'ann'), 'store_denied'],
      [server.url('missing', `ann:${PASSWORD}`), 'store_unreachable'],
      [`${server.url('missing', 'ann')}?password=${PASSWORD}`, 'store_unreachable'],
      [server.url('postgres', `ann:${PASSWORD}/x`), 'store_unreachable'],
    ]) {
      const error = await engine.open(url).catch((error) => error);
      expect(error.code).toBe(code);
      expect(inspect(error, { depth: null })).not.toContain(PASSWORD);
    }
  });
});
