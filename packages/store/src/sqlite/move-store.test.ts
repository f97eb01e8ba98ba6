import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useEngine } from '../conformance/engines.fixture';
import { exportText, recordPlan } from '../conformance/history.fixture';
import { holdSqlite } from './driver.fixture';
import { moveStore } from './move-store';

const engine = useEngine('SQLite');

async function twoPaths() {
  const from = await engine.newLocation();
  mkdirSync(dirname(from));
  return [from, join(dirname(from), 'new.db')];
}

test('several movers at once leave one whole store, and nothing else', async () => {
  const [from, to] = await twoPaths();
  const old = await engine.open(from);
  await recordPlan(old, 'monday');
  const before = await exportText(old);
  await old.close();

  await Promise.all([1, 2, 3].map(() => moveStore(from, to)));

  expect(readdirSync(dirname(to))).toEqual(['new.db']);
  expect(await exportText(await engine.open(to))).toBe(before);
});

test('what a running process of the first release writes later is moved by the next call', async () => {
  const [from, to] = await twoPaths();
  const dump = readFileSync(new URL('../../fixtures/store-v1.sqlite.sql', import.meta.url));
  const running = holdSqlite(from, `pragma journal_mode = wal; ${dump}`);

  await moveStore(from, to);
  const store = await engine.open(to);
  await store.forget({ plan_id: 'monday' });
  running.exec(
    "insert into plans values ('late', 'shop', null, 'run', 0, '2030-01-01T00:00:00.000Z', '2030-01-01T00:00:00.000Z')",
  );
  running.close();
  await moveStore(from, to);

  const ids = (await store.plans.listPlans()).map(({ plan_id }) => plan_id);
  expect(ids).toEqual(expect.arrayContaining(['late', 'tuesday']));
  expect(ids).not.toContain('monday');
  expect(existsSync(from)).toBe(false);
});

test('a file that is no store stays where it is', async () => {
  const [from, to] = await twoPaths();
  writeFileSync(from, 'notes '.repeat(200));

  await expect(moveStore(from, to)).rejects.toMatchObject({ code: 'not_a_store' });
  expect(readdirSync(dirname(from))).toEqual(['store.db']);
});
