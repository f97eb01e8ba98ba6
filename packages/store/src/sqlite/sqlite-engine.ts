import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Engine } from '../database/engine';
import { StoreError } from '../store-error';
import { APPLICATION_ID } from './application-id';
import type { SqliteFile } from './driver';
import { SqliteConnection } from './sqlite-connection';

export function sqliteEngine(file: SqliteFile, path: string, timeout_ms: number): Engine {
  const connection = new SqliteConnection(file, path, timeout_ms);
  return {
    name: 'sqlite',
    location: path,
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
      throw new StoreError('not_a_store', path, "it is another program's SQLite file");
    },
    stamp: (version) => [
      `pragma application_id = ${APPLICATION_ID}`,
      `pragma user_version = ${version}`,
    ],
    close: async () => file.close(),
  };
}
