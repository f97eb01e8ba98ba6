import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Row } from '../database/engine';
import { StoreError } from '../store-error';
import { loadAddon } from './load-addon';

/** `frozen` reads a file that nobody writes to, and makes nothing beside it. */
export type Access = 'write' | 'read' | 'frozen';

/** An open database, whichever driver opened it. It never waits for a lock. */
export interface SqliteFile {
  prepare(sql: string): (parameters: unknown[]) => { rows: Row[]; changes: number };
  exec(sql: string): void;
  inTransaction(): boolean;
  close(): void;
}

/** What the two drivers have in common. */
interface Handle {
  prepare(sql: string): {
    all(...parameters: unknown[]): unknown[];
    run(...parameters: unknown[]): { changes: number };
    columns(): unknown[];
    reader?: boolean;
  };
  exec(sql: string): void;
  close(): void;
  inTransaction?: boolean;
  isTransaction?: boolean;
}

interface NodeSqlite {
  DatabaseSync: new (path: string | URL, options: { readOnly: boolean }) => Handle;
  StatementSync: { prototype: object };
}

/** The two bytes of the header that are 2 in WAL mode, and 1 without a log. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** Uses Node's own SQLite from Node 22.16, and better-sqlite3 before that. */
export function openFile(path: string, access: Access = 'write'): SqliteFile {
  const handle = openWithNode(path, access) ?? openWithAddon(path, access);
  return {
    prepare(sql) {
      const statement = handle.prepare(sql);
      if (!(statement.reader ?? statement.columns().length > 0))
        return (parameters) => ({ rows: [], changes: statement.run(...parameters).changes });
      return (parameters) => {
        // Node's rows have no prototype.
        const rows = statement.all(...parameters).map((row) => ({ ...(row as Row) }));
        return { rows, changes: rows.length };
      };
    },
    exec: (sql) => handle.exec(sql),
    inTransaction: () => handle.inTransaction ?? handle.isTransaction === true,
    close: () => handle.close(),
  };
}

function openWithNode(path: string, access: Access): Handle | undefined {
  // Node 22 warns that the module is experimental, on the standard error of every hook.
  const emitWarning = Reflect.get(process, 'emitWarning');
  process.emitWarning = () => undefined;
  const sqlite = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  process.emitWarning = emitWarning;
  if (!sqlite || !('columns' in sqlite.StatementSync.prototype)) return undefined;

  const source = access === 'frozen' ? `${pathToFileURL(path).href}?immutable=1` : path;
  return new sqlite.DatabaseSync(source, { readOnly: access !== 'write' });
}

function openWithAddon(path: string, access: Access): Handle {
  const source = access === 'frozen' ? readFileSync(path).fill(1, ...JOURNAL_MODE_BYTES) : path;
  try {
    const Sqlite = loadAddon();
    return new Sqlite(source, { readonly: access !== 'write', timeout: 0 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const unusable = ['MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'].includes(code ?? '');
    if (unusable || message.includes('bindings file')) throw new StoreError('no_driver', path);
    throw error;
  }
}
