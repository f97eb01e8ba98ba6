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
    if (version === 0 && options.readonly) {
      await database.close();
      return await openEmpty(options);
    }
    if (version < STORE_VERSION) await migrate(database);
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

/** What a reader sees of a store that nobody has written to yet. */
async function openEmpty(options: EngineOptions): Promise<Database> {
  const database = await openDatabase(':memory:', { ...options, readonly: false });
  await database.run('pragma query_only = on');
  return database;
}
