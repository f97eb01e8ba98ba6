import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { runSqlite } from '../sqlite/driver.fixture';
import { queryPostgres } from '../../../../tools/postgres/server';
import { describeEngines } from '../conformance/engines.fixture';
import { exportText, message, recordPlan, services } from '../conformance/history.fixture';
import { openDatabase } from '../open-database';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

const SCHEMA = {
  SQLite: `select tables.name, columns.name as part, columns.type as detail
    from sqlite_schema tables left join pragma_table_info(tables.name) columns order by 1, 2`,
  PostgreSQL: `select table_name::text, column_name::text, data_type::text from information_schema.columns
    where table_schema = 'hardwon'
    union select tablename, indexname, indexdef from pg_indexes where schemaname = 'hardwon' order by 1, 2`,
};

describeEngines('Version 1', (engine) => {
  async function loadStore() {
    const location = await engine.newLocation();
    if (engine.name === 'PostgreSQL')
      await queryPostgres(location, fixture('store-v1.postgres.sql'));
    else {
      mkdirSync(dirname(location));
      runSqlite(location, fixture('store-v1.sqlite.sql'));
    }
    return location;
  }

  async function expectTheHistory(store) {
    const { decisions, patterns } = services(store);
    const [first] = await decisions.list('monday');
    const says = 'nul \0, half \ud83d, 語';
    expect(await decisions.context(first.decision_id)).toEqual({
      context_data: {
        messages: [message('You are a careful engineer.'), message(`monday ${says} yarn build`)],
      },
      actor_state: { says },
    });
    const [, reverted, correction] = await decisions.list('tuesday');
    expect(reverted.superseded_by).toBe(correction.decision_id);
    expect(
      (await patterns.match('staging database refuses connections')).preventive_checks,
    ).toEqual(['Start the tunnel first']);

    // A new failure joins the old pattern.
    await recordPlan(store, 'thursday');
    const { matches } = await patterns.check({ project: 'shop', command: 'yarn build' });
    expect(matches).toMatchObject([{ pattern: { plans: 3, fixes: [{ text: 'pnpm build' }] } }]);
    expect(await store.verify()).toEqual([]);
  }

  test('of a store opens with all its records, and carries on', async () => {
    const store = await engine.open(await loadStore());
    const records = (text) =>
      text
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => JSON.parse(line));

    expect(records(await exportText(store))).toMatchObject(records(fixture('export-v1.jsonl')));
    await expectTheHistory(store);
  });

  test('of a store can be opened only to read, which leaves a file as it was', async () => {
    const location = await loadStore();
    const bytes = () => engine.name === 'SQLite' && readFileSync(location, 'latin1');
    const before = bytes();
    const store = await engine.open(location, { readonly: true });

    expect(await store.plans.getPlan('monday')).toMatchObject({ project: 'shop' });
    await expect(recordPlan(store, 'thursday')).rejects.toMatchObject({ code: 'store_readonly' });
    await store.close();
    expect(bytes()).toBe(before);
  });

  test('of a store ends up with the tables that a new one has', async () => {
    const schemaOf = async (location) => {
      const db = await openDatabase(location, { readonly: false, timeout_ms: 1000 });
      return (await db.run(SCHEMA[engine.name]).finally(() => db.close())).rows;
    };

    expect(await schemaOf(await loadStore())).toEqual(await schemaOf(await engine.newLocation()));
  });

  test('of an export is imported, and carries on', async () => {
    const store = await engine.open();
    await store.import([fixture('export-v1.jsonl')]);

    await expectTheHistory(store);
  });
});
