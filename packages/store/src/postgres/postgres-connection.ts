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
const BEGIN: Record<TransactionMode, (settings: string) => string> = {
  read: (settings) => `begin isolation level repeatable read read only; ${settings}`,
  write: (settings) =>
    `${BEGIN_WRITING}; ${settings}; select pg_advisory_xact_lock_shared(${STORE_LOCK}, 0)`,
  exclusive: (settings) =>
    `${BEGIN_WRITING}; ${settings}; select pg_advisory_xact_lock(${STORE_LOCK}, 0)`,
};

export interface Session {
  client: PoolClient;
  /** It has lain idle in the pool, where it may have been cut off unnoticed. */
  reused: boolean;
  /** Runs a statement outside any transaction, with the store's settings. */
  runAlone(statement: { text: string; values: unknown[] }): Promise<QueryResult<Row>>;
}

export class PostgresConnection implements Connection {
  readonly #checkOut: () => Promise<Session>;
  readonly #location: string;
  readonly #settings: string;
  #session: Session | undefined;
  #begun = false;
  #lost: StoreError | undefined;
  #exclusive = false;

  constructor(checkOut: () => Promise<Session>, location: string, settings: string) {
    this.#settings = settings;
    this.#checkOut = checkOut;
    this.#location = location;
  }

  async run(text: string, values: unknown[] = []) {
    const { rows, rowCount } = await this.#query(text, values);
    return { rows, changes: rowCount ?? 0 };
  }

  async begin(mode: TransactionMode) {
    this.#begun = true;
    await this.#query(BEGIN[mode](this.#settings));
    this.#exclusive = mode === 'exclusive';
  }

  async commit() {
    // After a fault that the caller caught, the server answers a commit with a quiet rollback.
    if ((await this.#query('commit')).command !== 'COMMIT')
      throw new StoreError('store_failed', this.#location, 'an earlier fault undid this write');
  }

  async rollback() {
    if (this.#session)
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
    this.#session?.client.release(this.#lost);
  }

  async #query(text: string, values: unknown[] = []): Promise<QueryResult<Row>> {
    if (this.#lost) throw this.#lost;
    const first = this.#session === undefined;
    const session = (this.#session ??= await this.#checkOut());
    try {
      // `vacuum` can share a transaction with nothing, so it must name its tables' schema.
      return await (this.#begun || text.startsWith('vacuum')
        ? session.client.query<Row>(text, values)
        : session.runAlone({ text, values }));
    } catch (error) {
      const fault = explainPostgresError(error, this.#location);
      if (fault.code !== 'store_unreachable') throw fault;
      if (!first || !session.reused) throw (this.#lost = fault);
      // The first statement is a read or a `begin`, so it is safe to try on another session.
      session.client.release(fault);
      this.#session = undefined;
      return this.#query(text, values);
    }
  }
}
