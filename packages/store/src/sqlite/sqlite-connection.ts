import type { Connection, TransactionMode } from '../database/engine';
import { StoreError } from '../store-error';
import type { SqliteFile } from './driver';
import { explainSqliteError } from './sqlite-error';

/** Well above the number of distinct statements; `in (…)` lists of many lengths could pass it. */
const CACHED_STATEMENTS = 500;
/** A few times a typical write, so that a waiting writer soon finds a gap between others. */
const LONGEST_PAUSE_MS = 8;

/**
 * Waits for a lock on timers. SQLite's own wait would block the event loop, and with it any other
 * connection in this process that holds the lock.
 */
export class SqliteConnection implements Connection {
  readonly #file: SqliteFile;
  readonly #path: string;
  readonly #timeout_ms: number;
  readonly #statements = new Map<string, ReturnType<SqliteFile['prepare']>>();
  #begun = false;

  constructor(file: SqliteFile, path: string, timeout_ms: number) {
    this.#file = file;
    this.#path = path;
    this.#timeout_ms = timeout_ms;
  }

  async run(sql: string, parameters: unknown[] = []) {
    // A full disk makes SQLite roll back by itself. What follows must not then commit on its own.
    if (this.#begun && !this.#file.inTransaction())
      throw new StoreError('store_failed', this.#path, 'an earlier fault undid this write');

    let deadline: number | undefined;
    for (;;) {
      try {
        return this.#prepare(sql)(parameters);
      } catch (error) {
        const fault = explainSqliteError(error, this.#path);
        const locked = fault instanceof StoreError && fault.code === 'store_locked';
        deadline ??= Date.now() + this.#timeout_ms;
        if (!locked || Date.now() >= deadline) throw fault;
        await new Promise((resume) => setTimeout(resume, Math.random() * LONGEST_PAUSE_MS));
      }
    }
  }

  async begin(mode: TransactionMode) {
    await this.run(mode === 'read' ? 'begin' : 'begin immediate');
    this.#begun = true;
  }

  async commit() {
    await this.run('commit');
    this.#begun = false;
  }

  async rollback() {
    this.#begun = false;
    if (this.#file.inTransaction()) await this.run('rollback').catch(() => undefined);
  }

  /** A writer already has the whole file to itself. */
  async lock() {}

  async exclude() {}

  release() {}

  #prepare(sql: string) {
    let statement = this.#statements.get(sql);
    if (statement) return statement;
    statement = this.#file.prepare(sql);
    if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
    // Most pragmas act when they are prepared, not when they are run.
    if (!sql.startsWith('pragma')) this.#statements.set(sql, statement);
    return statement;
  }
}
