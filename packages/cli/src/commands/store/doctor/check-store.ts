import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { formatCommand, type Hint } from '@hardwon/feedback-genesis';
import {
  describeLocation,
  isPostgresUrl,
  openStore,
  StoreError,
  type Damage,
} from '@hardwon/store';
import type { Check, Finding, Problem } from './check';
import { UPGRADE } from './check-files';

/** Far longer than any one write, and short enough to wait for. */
const TIMEOUT_MS = 3000;
/** About what SQLite's log takes before it is folded into the file. */
const LEAST_FREE_BYTES = 4 * 2 ** 20;

type Fixes = Record<string, [description: string, command: string]>;

const RETRY: Fixes[string] = ['Try again', 'hardwon doctor'];

function fileFixes(path: string): Fixes {
  const folder = nearestFolder(path);
  const aside = (suffix: string) => formatCommand(['mv', path, `${path}.${suffix}`]);
  return {
    not_a_store: ["If it isn't needed there, move it away", aside('other')],
    store_corrupt: ['Start afresh, then import a backup or learn again', aside('damaged')],
    store_locked: ['See who has it open', formatCommand(['fuser', '-v', path])],
    store_full: ['See what fills the disk', formatCommand(['df', '-h', folder])],
    store_readonly: [
      'Allow writing',
      formatCommand(['chmod', 'u+w', folder, ...(existsSync(path) ? [path] : [])]),
    ],
  };
}

function serverFixes(url: string): Fixes {
  const server = describeLocation(url);
  const psql = (sql: string) => formatCommand(['psql', server, '-c', sql]);
  return {
    not_a_store: ['Give the store a database of its own', psql('create database hardwon')],
    store_unreachable: ['See whether the server and the database are there', psql('select 1')],
    store_denied: [
      'Give the password apart from the URL',
      'read -rs PGPASSWORD && export PGPASSWORD',
    ],
    store_locked: ['See who holds the lock', psql('select * from pg_stat_activity')],
  };
}

function fixFor(code: string, location: string): Hint {
  if (code === 'newer_format') return UPGRADE;
  if (code === 'validation')
    return {
      command: 'hardwon doctor --store .hardwon/hardwon.db',
      description: 'Name another store',
    };
  const fixes = isPostgresUrl(location) ? serverFixes(location) : fileFixes(location);
  const [description, command] = fixes[code] ?? RETRY;
  return { command, description };
}

export const checkStore: Check = {
  name: 'store',
  async run(session) {
    const location = session.store_location;
    try {
      return await examine(location, session.has_store);
    } catch (error) {
      if (!(error instanceof HardwonError)) throw error;
      return {
        summary: '',
        problems: [{ message: error.message, fix: fixFor(error.code, location) }],
      };
    }
  },
};

async function examine(location: string, exists: boolean): Promise<Finding> {
  const store = await openStore(location, { readonly: true, timeout_ms: TIMEOUT_MS });
  const damage = await store.verify().finally(() => store.close());
  const problems = damage.map((found) => toProblem(found, location));
  if (problems.length > 0 || isPostgresUrl(location)) return { summary: store.location, problems };

  await checkWritable(location, exists);
  const summary = exists
    ? `${location}, ${(statSync(location).size / 1e6).toFixed(1)} MB`
    : 'none yet';
  return { summary, problems };
}

function toProblem(damage: Damage, location: string): Problem {
  if (damage.kind === 'file')
    return { message: damage.message, fix: fixFor('store_corrupt', location) };
  const command = formatCommand(['hardwon', 'forget', '--plan', damage.plan_id]);
  return {
    message: damage.message,
    fix: { command, description: 'Import a backup, or erase the plan' },
  };
}

async function checkWritable(path: string, exists: boolean): Promise<void> {
  const folder = nearestFolder(path);
  try {
    for (const place of exists ? [folder, path] : [folder]) accessSync(place, constants.W_OK);
  } catch (error) {
    throw new StoreError('store_readonly', path, (error as Error).message);
  }
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < LEAST_FREE_BYTES) throw new StoreError('store_full', path);
  if (!exists || statSync(path).size === 0) return;

  // An empty transaction takes the write lock, and writes nothing.
  const store = await openStore(path, { timeout_ms: TIMEOUT_MS });
  await store.transaction(async () => undefined).finally(() => store.close());
}

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) ? folder : nearestFolder(folder);
}
