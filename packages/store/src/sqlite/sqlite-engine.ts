import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Engine, EngineOptions } from '../database/engine';
import { refuseNewer } from '../migrations/migrate';
import { StoreError } from '../store-error';
import { SqliteConnection } from './sqlite-connection';
import { explainSqliteError } from './sqlite-error';

const IN_MEMORY = ':memory:';

/** "hwon", in the field of the file's header that says which program owns it. */
const APPLICATION_ID = 0x68776f6e;
/** No database is shorter than one page, but SQLite would overwrite a file of one byte. */
const SMALLEST_PAGE = 512;
/** After a large write, the log shrinks back to the size at which SQLite checkpoints it. */
const LOG_LIMIT = 4 * 1024 * 1024;

const WRITER_SETTINGS = [
  'journal_mode = wal',
  'synchronous = normal',
  `journal_size_limit = ${LOG_LIMIT}`,
];

/** Resolves to undefined when there is no file and `readonly` forbids making one. */
export async function openSqlite(
  path: string,
  { readonly, timeout_ms }: EngineOptions,
): Promise<Engine | undefined> {
  try {
    if (path === IN_MEMORY) return await open(path, { readonly: false }, [], timeout_ms);

    const found = statSync(path, { throwIfNoEntry: false });
    if (!found && readonly) return undefined;
    if (!found) mkdirSync(dirname(path), { recursive: true });
    else if (!found.isFile()) throw new StoreError('not_a_store', path, "it isn't a file");
    else if (found.size > 0 && found.size < SMALLEST_PAGE)
      throw new StoreError('not_a_store', path, 'file is not a database');

    // A connection that may write folds a log that it finds into the file, whoever owns it.
    // One that may not leaves a new, empty log behind. So the first look depends on the log.
    if (found && existsSync(`${path}-wal`)) {
      const reader = await open(path, { readonly: true }, [], timeout_ms);
      if (readonly) return reader;
      await reader.close();
    }
    const settings = readonly ? ['query_only = on'] : WRITER_SETTINGS;
    return await open(path, { readonly: false }, settings, timeout_ms);
  } catch (error) {
    throw explainSqliteError(error, path);
  }
}

/** Changes no setting until the file is known to be ours, and not of a later release. */
async function open(
  path: string,
  { readonly }: { readonly: boolean },
  settings: string[],
  timeout_ms: number,
): Promise<Engine> {
  const file = new Sqlite(path, { readonly, timeout: 0 });
  const engine = describe(file, timeout_ms);
  const connection = engine.connect();
  try {
    refuseNewer(path, await engine.readVersion(connection));
    for (const setting of settings) await connection.run(`pragma ${setting}`);
    return engine;
  } catch (error) {
    file.close();
    throw error;
  }
}

function describe(file: Sqlite.Database, timeout_ms: number): Engine {
  const connection = new SqliteConnection(file, timeout_ms);
  return {
    name: 'sqlite',
    location: file.name,
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
    types: {
      text: 'text',
      integer: 'integer',
      real: 'real',
      blob: 'blob',
      serial: 'integer primary key autoincrement',
      clustered: 'without rowid',
    },
    max_connections: 1,
    timeout_ms,
    connect: () => connection,
    async readVersion() {
      const { rows } = await connection.run(
        `select application_id, user_version, exists (select 1 from sqlite_schema) as used
         from pragma_application_id, pragma_user_version`,
      );
      const { application_id, user_version, used } = rows[0] ?? {};
      if (application_id === APPLICATION_ID) return Number(user_version);
      if (!application_id && !user_version && !used) return 0;
      throw new StoreError('not_a_store', file.name, "it is another program's SQLite file");
    },
    stamp: (version) => [
      `pragma application_id = ${APPLICATION_ID}`,
      `pragma user_version = ${version}`,
    ],
    close: async () => void file.close(),
  };
}
