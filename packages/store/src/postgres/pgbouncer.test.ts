import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { hasPostgres, queryPostgres, unprivileged } from '../../../../tools/postgres/server';
import { useEngine } from '../conformance/engines.fixture';
import { exportText, recordPlan } from '../conformance/history.fixture';

const program = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path));
if (!program) process.stderr.write('Skipping PgBouncer: it is not installed.\n');

const engine = useEngine('PostgreSQL');
const poolers = [];
afterAll(() => Promise.all(poolers.map((pooler) => pooler.kill() && once(pooler, 'exit'))));

/** A new database behind a pooler in transaction mode, which has so many connections to it. */
async function pooledDatabase(size) {
  const url = await engine.newLocation();
  const { folder } = engine.server();
  const port = 10_000 + ((process.pid * 2 + poolers.length) % 50_000);
  const settings = join(folder, `pgbouncer-${port}.ini`);
  writeFileSync(
    settings,
    `[databases]\n* = host=${folder} user=hardwon\n[pgbouncer]\nunix_socket_dir = ${folder}\n` +
      `listen_port = ${port}\nauth_type = any\npool_mode = transaction\n` +
      `default_pool_size = ${size}\nserver_round_robin = 1\n`,
  );
  poolers.push(spawn(program, [settings], { ...unprivileged, cwd: folder, stdio: 'ignore' }));
  while (!existsSync(join(folder, `.s.PGSQL.${port}`))) await sleep(10);
  return `${url}?port=${port}`;
}

/** PgBouncer itself looks after `application_name`. */
const SESSION = `select name, setting from pg_settings where source = 'session' and name != 'application_name'
  union all select name, statement from pg_prepared_statements
  union all select locktype, mode from pg_locks where pid = pg_backend_pid() and locktype = 'advisory'
  order by 1`;

(program && hasPostgres() ? test : test.skip).each([1, 3])(
  "Behind PgBouncer with %i connections, everything works and nothing leaks to another application's",
  async (size) => {
    const url = await pooledDatabase(size);
    await queryPostgres(url, "create table plans as select 'gold' as name");
    const before = await queryPostgres(url, SESSION);

    const stores = await Promise.all([engine.open(url), engine.open(url)]);
    await Promise.all(stores.map((store, index) => recordPlan(store, `plan-${index}`)));
    const [store] = stores;
    await store.forget({ plan_id: 'plan-0' });
    const reader = await engine.open(url, { readonly: true });
    expect(await exportText(reader)).toContain('plan-1');
    expect(await reader.plans.listPlans()).toHaveLength(1);
    expect(await store.prune({ before: new Date('2999') })).toMatchObject({ plans: 1 });
    expect(await store.verify()).toEqual([]);

    expect(await queryPostgres(url, SESSION)).toEqual(before);
    const written = await queryPostgres(
      url,
      "update public.plans set name = 'silver' returning name",
    );
    expect(written).toEqual([{ name: 'silver' }]);
  },
);
