import { AsyncLocalStorage } from 'node:async_hooks';
import pLimit, { type LimitFunction } from 'p-limit';
import { StoreError } from '../store-error';
import type { Bulk } from './bulk';
import type { Connection, Engine, TransactionMode } from './engine';

/** A transaction, or a savepoint in one. */
interface Scope {
  connection: Connection;
  parent: Scope | undefined;
  /** Its statements and nested scopes take turns, so `Promise.all` can't interleave two of them. */
  turns: LimitFunction;
  /** A callback that was made in a scope may outlive it, and then belongs to the parent. */
  ended: boolean;
  bulk?: Bulk | undefined;
}

/** Gives each piece of work its connection: that of the transaction around it, or a free one. */
export class Transactions {
  readonly #engine: Engine;
  readonly #connections: LimitFunction;
  readonly #scopes = new AsyncLocalStorage<Scope>();
  readonly #pending = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#connections = pLimit(engine.max_connections);
  }

  withConnection<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result> {
    const scope = this.#current();
    if (scope?.bulk) return use(scope.connection);
    if (scope) return scope.turns(() => use(scope.connection));
    if (this.#closing) return Promise.reject(new StoreError('store_closed', this.#engine.location));

    const result = this.#connections(async () => {
      const connection = this.#engine.connect();
      try {
        return await use(connection);
      } finally {
        connection.release();
      }
    });
    this.#pending.add(result);
    return result.finally(() => {
      this.#pending.delete(result);
      // Before Node 24, following scopes slows every promise of the process.
      if (this.#pending.size === 0) this.#scopes.disable();
    });
  }

  get bulk(): Bulk | undefined {
    return this.#current()?.bulk;
  }

  run<Result>(work: () => Promise<Result>, mode: TransactionMode, bulk?: Bulk): Promise<Result> {
    const parent = this.#current();
    if (parent?.bulk) return nestInBulk(parent.bulk, parent.connection, work);
    return this.withConnection(async (connection) => {
      const scope: Scope = { connection, parent, turns: pLimit(1), ended: false, bulk };
      const boundary = parent ? savepoint(connection) : connection;
      const end = (how: () => Promise<void>) => {
        scope.ended = true;
        return scope.turns(how);
      };
      try {
        await boundary.begin(mode);
        const result = await this.#scopes.run(scope, work);
        await end(() => boundary.commit());
        return result;
      } catch (error) {
        await end(() => boundary.rollback());
        throw error;
      }
    });
  }

  /** Lets the work that has begun finish first. */
  async close(): Promise<void> {
    if (this.#current()) throw new Error("A store can't be closed inside its own transaction.");
    this.#closing ??= Promise.allSettled(this.#pending).then(() => this.#engine.close());
    return this.#closing;
  }

  #current(): Scope | undefined {
    let scope = this.#scopes.getStore();
    while (scope?.ended) scope = scope.parent;
    return scope;
  }
}

async function nestInBulk<Result>(bulk: Bulk, connection: Connection, work: () => Promise<Result>) {
  if (bulk.depth > 0) return work();
  const boundary = savepoint(connection);
  bulk.depth++;
  try {
    await boundary.begin('write');
    const result = await work();
    await boundary.commit();
    return result;
  } catch (error) {
    await boundary.rollback();
    throw error;
  } finally {
    bulk.depth--;
  }
}

/** One name is enough: both engines take it to mean the innermost savepoint that has it. */
function savepoint(connection: Connection): Pick<Connection, 'begin' | 'commit' | 'rollback'> {
  let begun = false;
  return {
    async begin(mode) {
      await connection.run('savepoint nested');
      begun = true;
      if (mode === 'exclusive') await connection.exclude();
    },
    async commit() {
      await connection.run('release savepoint nested');
    },
    async rollback() {
      if (!begun) return;
      try {
        await connection.run('rollback to savepoint nested');
        await connection.run('release savepoint nested');
      } catch {
        // The whole transaction is gone, and its connection refuses all that follows in it.
      }
    },
  };
}
