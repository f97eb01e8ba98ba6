/** Writes until a small disk is full, frees some of it, writes again, and prints what happened. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PostgresServer, queryPostgres } from '../../../../tools/postgres/server';
import { anAction } from '../plans/records.fixture';
import { openStore } from '../store';

const [engine, disk] = process.argv.slice(2);
const SPACE_LEFT = 300_000;

async function createLocation() {
  if (engine === 'SQLite') return join(disk, 'store.db');
  const server = new PostgresServer();
  process.on('exit', () => server.remove());
  mkdirSync(join(disk, 'tables'));
  await queryPostgres(server.url('postgres'), `create tablespace small location '${disk}/tables'`);
  await queryPostgres(server.url('postgres'), 'create database store tablespace small');
  return server.url('store');
}

const store = await openStore(await createLocation());
const { bavail, bsize } = statfsSync(disk);
writeFileSync(join(disk, 'ballast'), Buffer.alloc(bavail * bsize - SPACE_LEFT));

let acknowledged = 0;
async function writePair() {
  await store.transaction(async () => {
    for (const half of 'ab') {
      const output = randomBytes(5000).toString('hex');
      await store.plans.addAction(anAction({ action_id: `${acknowledged}${half}`, output }));
    }
  });
  acknowledged += 2;
}

let fault;
while (!fault) await writePair().catch((error) => (fault = error));
const before = { acknowledged, stored: (await store.plans.listActions('plan')).length };
rmSync(join(disk, 'ballast'));
await writePair();
const stored = (await store.plans.listActions('plan')).length;
const { code, message } = fault;
console.log(JSON.stringify({ code, message, before, stored, problems: await store.verify() }));
await store.close();
