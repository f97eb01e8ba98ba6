import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given, Then } from '@cucumber/cucumber';
import { hasPostgres, PostgresServer, queryPostgres } from '../../../../tools/postgres/server';
import { runSqlite } from '../../../store/src/sqlite/driver.fixture';

const fixture = (name) => join(import.meta.dirname, '../../fixtures/release-0.1', name);
const read = (name) => readFileSync(fixture(name), 'utf8');

Given(/^a project of the first release, with its (.+)$/, async function (store) {
  for (const name of ['config.json', 'lessons.yaml', 'scenarios'])
    cpSync(fixture(name), join(this.project, '.hardwon', name), { recursive: true });
  this.write('.hardwon/.gitignore', read('gitignore'));
  if (store.includes('PostgreSQL')) {
    if (!hasPostgres()) return 'skipped';
    this.postgres = new PostgresServer({ shared: true });
    this.env.HARDWON_STORE = await this.postgres.createDatabase();
  }

  if (store.startsWith('export')) this.sh('hardwon import', { input: read('export.jsonl') });
  else if (this.postgres) await queryPostgres(this.env.HARDWON_STORE, read('store.postgres.sql'));
  else runSqlite(join(this.project, '.hardwon/hardwon.db'), read('store.sqlite.sql'));
  return undefined;
});

const isWording = ({ origin }, key) =>
  origin === 'observed' && ['pattern', 'preventive_checks'].includes(key);

/** Later releases may add fields, and word a learned pattern afresh. */
const holds = (whole, part) =>
  typeof part === 'object' && part !== null
    ? Object.keys(part).every((key) => isWording(part, key) || holds(whole?.[key], part[key]))
    : whole === part;

Then("the store holds every record of that release's export", function () {
  const records = (text) =>
    text
      .trim()
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line));
  const stored = records(this.sh('hardwon export').stdout);
  const lost = records(read('export.jsonl')).filter(
    (old) => !stored.some((one) => holds(one, old)),
  );
  assert.deepEqual(lost, [], this.last.stderr);
});
