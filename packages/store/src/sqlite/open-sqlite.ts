import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Engine, EngineOptions } from '../database/engine';
import { refuseNewer } from '../migrations/migrate';
import { StoreError } from '../store-error';
import { openFile, type Access } from './driver';
import { sqliteEngine } from './sqlite-engine';
import { explainSqliteError } from './sqlite-error';

/** No database is shorter than one page, but SQLite would overwrite a file of one byte. */
const SMALLEST_PAGE = 512;
/** After a large write, the log shrinks back to the size at which SQLite checkpoints it. */
const LOG_LIMIT = 4 * 1024 * 1024;

/** Each `in (…)` and `distinct` makes a temporary table, and one in a file costs many times the query. */
const SETTINGS = ['temp_store = memory'];
const WRITER_SETTINGS = [
  'journal_mode = wal',
  'synchronous = normal',
  `journal_size_limit = ${LOG_LIMIT}`,
];

/** Resolves to undefined when there is nothing to open and `readonly` forbids making it. */
export async function openSqlite(
  path: string,
  { readonly, timeout_ms }: EngineOptions,
): Promise<Engine | undefined> {
  /** Changes no setting until the file is known to be ours, and not of a later release. */
  async function open(access: Access, settings: string[] = []) {
    const engine = sqliteEngine(openFile(path, access), path, timeout_ms);
    const connection = engine.connect();
    try {
      refuseNewer(path, await engine.readVersion(connection));
      for (const setting of [...SETTINGS, ...settings]) await connection.run(`pragma ${setting}`);
      return engine;
    } catch (error) {
      await engine.close();
      throw error;
    }
  }

  try {
    if (path === ':memory:') return await open('write');

    if (!holdsData(path)) {
      if (readonly) return undefined;
      mkdirSync(dirname(path), { recursive: true });
    } else if (existsSync(`${path}-wal`)) {
      // A connection that may write folds a log that it finds into the file, whoever owns it.
      // One that may not leaves a new log behind, so it is used only when there is one already.
      const reader = await open('read');
      if (readonly) return reader;
      await reader.close();
    } else if (!isWritable(path) || !isWritable(dirname(path))) {
      // Even a reader makes a log. It can't here, or would make one that stays read-only.
      if (!readonly) throw new StoreError('store_readonly', path, 'it or its folder is read-only');
      return await open('frozen');
    }
    return await open('write', readonly ? ['query_only = on'] : WRITER_SETTINGS);
  } catch (error) {
    throw explainSqliteError(error, path);
  }
}

/** Refuses what can't be a database. */
function holdsData(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new StoreError('not_a_store', path, "it isn't a file");
  if (!found?.size) return false;
  if (found.size < SMALLEST_PAGE)
    throw new StoreError('not_a_store', path, 'file is not a database');
  return true;
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
