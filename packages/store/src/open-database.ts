import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from './database/database';
import type { Engine, EngineOptions } from './database/engine';
import { checkLocation, isPostgresUrl } from './location';
import { migrate, refuseNewer, STORE_VERSION } from './migrations/migrate';

/** Opens the store's database, and makes or upgrades its tables. */
export async function openDatabase(location: string, options: EngineOptions): Promise<Database> {
  checkLocation(location);
  const engine = await openEngine(location, options);
  if (!engine) return openEmpty(options);

  const database = new Database(engine);
  try {
    const version = await database.readVersion();
    refuseNewer(engine.location, version);
    if (version === STORE_VERSION) return database;
    if (options.readonly) {
      const readable =
        version === 0 ? openEmpty(options) : openEarlier(database, location, options);
      return await readable.finally(() => database.close());
    }
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Only the driver that is needed gets loaded. */
async function openEngine(location: string, options: EngineOptions): Promise<Engine | undefined> {
  return isPostgresUrl(location)
    ? (await import('./postgres/postgres-engine')).openPostgres(location, options)
    : (await import('./sqlite/open-sqlite')).openSqlite(location, options);
}

/** A reader needs today's tables. It gets an upgraded copy of a file; a server is upgraded in place. */
async function openEarlier(earlier: Database, location: string, options: EngineOptions) {
  const writable = { ...options, readonly: false };
  if (earlier.engine.name === 'postgres') {
    await (await openDatabase(location, writable)).close();
    return openDatabase(location, options);
  }

  const folder = mkdtempSync(join(tmpdir(), 'hardwon-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    await earlier.run('pragma query_only = off');
    await earlier.run('vacuum into ?', [join(folder, 'copy.db')]);
    const copy = await openDatabase(join(folder, 'copy.db'), writable);
    await copy.run('pragma query_only = on');
    return new Database({ ...copy.engine, close: () => copy.close().finally(remove) });
  } catch (error) {
    remove();
    throw error;
  }
}

/** What a reader sees of a store that nobody has written to yet. */
async function openEmpty(options: EngineOptions): Promise<Database> {
  const database = await openDatabase(':memory:', { ...options, readonly: false });
  await database.run('pragma query_only = on');
  return database;
}
