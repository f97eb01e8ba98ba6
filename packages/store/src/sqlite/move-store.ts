import { existsSync, linkSync, rmSync } from 'node:fs';
import { Database } from '../database/database';
import { DEFAULT_TIMEOUT_MS, type EngineOptions } from '../database/engine';
import { openDatabase } from '../open-database';
import { openFile } from './driver';
import { openSqlite } from './open-sqlite';

const TABLES = "select name from sqlite_schema where type = 'table' and name not like 'sqlite%'";

/**
 * Moves all that a SQLite store holds to another, which need not exist yet. Processes of any release
 * may be using the first: it is emptied under its lock, and deleted only when none has it open, so
 * what they write later is moved by the next call.
 *
 * @param options.keep copies, and leaves the first store as it is.
 */
export async function moveStore(
  from: string,
  to: string,
  { keep = false, timeout_ms = DEFAULT_TIMEOUT_MS } = {},
): Promise<void> {
  const options = { readonly: false, timeout_ms };
  const engine = existsSync(from) && (await openSqlite(from, options));
  if (!engine) return;
  const source = new Database(engine);
  try {
    await source.transaction(async () => {
      const tables = (await source.run(TABLES)).rows.map(({ name }) => quote(name));
      const rows = await Promise.all(tables.map((name) => source.run(hasRows(name))));
      if (rows.every(({ changes }) => changes === 0)) return;
      await addTo(to, from, options);
      if (!keep) for (const name of tables) await source.run(`delete from ${name}`);
    });
  } finally {
    await source.close();
  }
  if (!keep) deleteIfUnused(from);
}

const quote = (name: unknown) => `"${String(name).replaceAll('"', '""')}"`;
const hasRows = (table: string) => `select 1 from ${table} limit 1`;

/** The caller holds the lock of `from`, so the draft's name is its alone. */
async function addTo(to: string, from: string, options: EngineOptions): Promise<void> {
  const draft = `${to}.moving`;
  const opened: Database[] = [];
  try {
    deleteFiles(draft);
    const reader = openFile(from, 'read');
    try {
      reader.prepare('vacuum into ?')([draft]);
    } finally {
      reader.close();
    }
    if (!existsSync(to)) return linkSync(draft, to);

    for (const path of [draft, to]) opened.push(await openDatabase(path, options));
    const [copy, target] = opened as [Database, Database];
    const { exportLines } = await import('../transfer/export');
    await (await import('../transfer/import')).importStore(target, exportLines(copy), from);
  } finally {
    for (const database of opened) await database.close();
    deleteFiles(draft);
  }
}

function deleteIfUnused(path: string): void {
  if (!existsSync(path)) return;
  const file = openFile(path);
  try {
    // With this, the first read fails unless no other connection is open.
    file.exec('pragma locking_mode = exclusive; begin exclusive');
    const tables = file.prepare(TABLES)([]).rows;
    if (tables.every(({ name }) => file.prepare(hasRows(quote(name)))([]).changes === 0))
      deleteFiles(path);
  } catch {
    // It is in use, and the next call deletes it.
  } finally {
    file.close();
  }
}

function deleteFiles(path: string): void {
  for (const end of ['-wal', '-shm', '']) rmSync(path + end, { force: true });
}
