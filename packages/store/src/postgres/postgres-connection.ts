import type { PoolClient, QueryResult } from 'pg';
import type { Connection, Row, TransactionMode } from '../database/engine';
import { StoreError } from '../store-error';
import { explainPostgresError } from './postgres-error';

/** Advisory locks are named by two numbers. The first is "hwon" for the store, and one more for keys. */
const STORE_LOCK = 0x68776f6e;
const KEY_LOCKS = STORE_LOCK + 1;

/** A laptop that falls asleep in mid-write must not hold its locks against the whole team. */
const LONGEST_IDLE = '1min';

const BEGIN_WRITING = `begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '${LONGEST_IDLE}'`;

/** Writers share the store's lock, so that one who takes it alone has no writer beside it. */
const BEGIN: Record<TransactionMode, string> = {
  read: 'begin isolation level repeatable read read only',
  write: `${BEGIN_WRITING}; select pg_advisory_xact_lock_shared(${STORE_LOCK}, 0)`,
  exclusive: `${BEGIN_WRITING}; select pg_advisory_xact_lock(${STORE_LOCK}, 0)`,
};

/** The server keeps a named statement for the whole session, so later ones go unnamed. */
const NAMED_STATEMENTS = 500;
const statementNames = new Map<string, string>();

function nameOf(sql: string): string | undefined {
  if (!statementNames.has(sql) && statementNames.size < NAMED_STATEMENTS)
    statementNames.set(sql, `hardwon_${statementNames.size}`);
  return statementNames.get(sql);
}

export interface Session {
  client: PoolClient;
  /** It has lain idle in the pool, where it may have been cut off unnoticed. */
  reused: boolean;
}

export class PostgresConnection implements Connection {
  readonly #checkOut: () => Promise<Session>;
  readonly #location: string;
  #client: PoolClient | undefined;
  #lost: StoreError | undefined;
  #exclusive = false;

  constructor(checkOut: () => Promise<Session>, location: string) {
    this.#checkOut = checkOut;
    this.#location = location;
  }

  async run(text: string, values: unknown[] = []) {
    const { rows, rowCount } = await this.#query(text, values);
    return { rows, changes: rowCount ?? 0 };
  }

  async begin(mode: TransactionMode) {
    await this.#query(BEGIN[mode]);
    this.#exclusive = mode === 'exclusive';
  }

  async commit() {
    // After a fault that the caller caught, the server answers a commit with a quiet rollback.
    if ((await this.#query('commit')).command !== 'COMMIT')
      throw new StoreError('store_failed', this.#location, 'an earlier fault undid this write');
  }

  async rollback() {
    if (this.#client)
      await this.#query('rollback').catch((error: StoreError) => (this.#lost = error));
  }

  async lock(key: string) {
    // An import would otherwise take a lock for each plan, and the server has room for few.
    if (this.#exclusive) return;
    await this.#query(`select pg_advisory_xact_lock(${KEY_LOCKS}, hashtext($1))`, [key]);
  }

  async exclude() {
    if (!this.#exclusive) await this.#query(`select pg_advisory_xact_lock(${STORE_LOCK}, 0)`);
  }

  release() {
    this.#client?.release(this.#lost);
  }

  async #query(text: string, values: unknown[] = []): Promise<QueryResult<Row>> {
    if (this.#lost) throw this.#lost;
    const { client, reused } = this.#client
      ? { client: this.#client, reused: false }
      : await this.#checkOut();
    this.#client = client;
    try {
      const name = values.length > 0 ? nameOf(text) : undefined;
      return await client.query<Row>({ text, values, name });
    } catch (error) {
      const fault = explainPostgresError(error, this.#location);
      if (fault.code !== 'store_unreachable') throw fault;
      if (!reused) throw (this.#lost = fault);
      // The first statement is a read or a `begin`, so it is safe to try on another session.
      client.release(fault);
      this.#client = undefined;
      return this.#query(text, values);
    }
  }
}
