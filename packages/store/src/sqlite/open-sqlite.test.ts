import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { holdSqlite, runSqlite } from './driver.fixture';
import { useEngine } from '../conformance/engines.fixture';
import { aPlan } from '../plans/records.fixture';

const engine = useEngine('SQLite');

async function newPath() {
  const path = await engine.newLocation();
  fs.mkdirSync(dirname(path));
  return path;
}

/** Each file beside the store, but for the log's index, which holds no data. */
function filesBeside(path) {
  const names = fs.readdirSync(dirname(path));
  const read = (name) => fs.readFileSync(join(dirname(path), name), 'latin1');
  return names.map((name) => [name, name.endsWith('-shm') || read(name)]);
}

const STRANGERS = {
  'a text file': (path) => fs.writeFileSync(path, 'shopping list\n'.repeat(500)),
  'a file of one byte': (path) => fs.writeFileSync(path, '\n'),
  "another program's SQLite file": (path) => runSqlite(path, 'create table plans (name)'),
  'such a file in WAL mode': (path) =>
    runSqlite(path, 'pragma journal_mode = wal; create table notes (text)'),
  'such a file with a log left by a crash': (path) => {
    const live = holdSqlite(`${path}.live`, 'pragma journal_mode = wal; create table notes (text)');
    for (const end of ['', '-wal', '-shm']) fs.copyFileSync(`${path}.live${end}`, path + end);
    live.close();
  },
};

test.each(Object.entries(STRANGERS))('refuses %s, untouched', async (_, make) => {
  const path = await newPath();
  make(path);
  const before = filesBeside(path);

  for (const readonly of [false, true]) {
    await expect(engine.open(path, { readonly })).rejects.toMatchObject({
      code: 'not_a_store',
      message: expect.stringContaining(`${path} isn't a hardwon store`),
    });
  }
  expect(filesBeside(path)).toEqual(before);
});

test('refuses a folder', async () => {
  await expect(engine.open(dirname(await newPath()))).rejects.toThrow("it isn't a file");
});

test('refuses a store of a later release, untouched', async () => {
  const path = await newPath();
  await (await engine.open(path)).close();
  runSqlite(path, 'pragma user_version = 99');
  const before = filesBeside(path);

  await expect(engine.open(path)).rejects.toMatchObject({ code: 'newer_format' });
  expect(filesBeside(path)).toEqual(before);
});

test('makes a store of an empty file, in WAL mode', async () => {
  const path = await newPath();
  fs.writeFileSync(path, '');
  await (await engine.open(path)).close();

  expect([...fs.readFileSync(path).subarray(18, 20)]).toEqual([2, 2]);
});

test('reports a store that was cut short as damaged', async () => {
  const path = await newPath();
  await (await engine.open(path)).close();
  fs.truncateSync(path, 8192);

  await expect(engine.open(path)).rejects.toMatchObject({ code: 'store_corrupt' });
});

test('reads without leaving a trace', async () => {
  const path = await newPath();
  expect(await (await engine.open(path, { readonly: true })).plans.listPlans()).toEqual([]);
  expect(filesBeside(path)).toEqual([]);

  const writer = await engine.open(path);
  await writer.plans.savePlan(aPlan());
  await writer.close();
  const before = filesBeside(path);
  const reader = await engine.open(path, { readonly: true });
  expect(await reader.plans.getPlan('plan')).toEqual(aPlan());
  await expect(reader.plans.savePlan(aPlan())).rejects.toMatchObject({ code: 'store_readonly' });
  await reader.close();
  expect(filesBeside(path)).toEqual(before);
});
