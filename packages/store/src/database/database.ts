import { Kysely, type Compilable, type DatabaseConnection, type Driver } from 'kysely';
import type { Tables } from '../tables';
import type { Engine, Row, TransactionMode } from './engine';
import { Bulk } from './bulk';
import { Packs, Pointer, POINTER } from './packs';
import { decodeText, encodeText } from './text-codec';
import { Transactions } from './transactions';

/** Stands for one field of a prepared query's arguments. */
class Slot {
  constructor(readonly field: string) {}
}

/** Either engine behind one handle. Any string round-trips, and a boolean is written as 0 or 1. */
export class Database {
  readonly engine: Engine;
  /** Its queries join the transaction that they are made in. */
  readonly sql: Kysely<Tables>;
  readonly packs: Packs;
  readonly #transactions: Transactions;

  constructor(engine: Engine) {
    this.engine = engine;
    this.#transactions = new Transactions(engine);
    this.sql = new Kysely({ dialect: { ...engine.dialect, createDriver: () => this.#driver() } });
    this.packs = new Packs(this.sql, engine.location);
  }

  /**
   * Stores all that `work` writes, or none of it. A nested transaction joins the one around it,
   * and if it rejects, only its own writes are undone.
   */
  transaction<Result>(work: () => Promise<Result>, mode: TransactionMode = 'write') {
    return this.#transactions.run(work, mode);
  }

  /** An exclusive transaction for many writes, made one after another. Its texts are packed. */
  inBulk<Result>(work: () => Promise<Result>): Promise<Result> {
    const bulk = new Bulk();
    const packed = async () => {
      const pack = (bulk.pack = await this.packs.open());
      const result = await work();
      await bulk.flush();
      await this.packs.save(pack.id, pack.texts);
      return result;
    };
    return this.bulk ? work() : this.#transactions.run(packed, 'exclusive', bulk);
  }

  get bulk(): Bulk | undefined {
    return this.#transactions.bulk;
  }

  /** The row with those columns' texts in the open pack, if there is one. SQL can't search them then. */
  pack<Given extends object>(row: Given, columns: readonly (keyof Given)[]): Given {
    const pack = this.bulk?.pack;
    if (!pack) return row;
    const packed = { ...row };
    for (const column of columns)
      if (typeof row[column] === 'string') packed[column] = pack.add(row[column]) as never;
    return packed;
  }

  /**
   * Keeps other transactions that lock the same key waiting until this one ends. Take it before
   * reading what is to be written back; take a plan's key before a project's.
   */
  lock(key: string): Promise<void> | undefined {
    if (this.bulk) return undefined;
    return this.#transactions.withConnection((connection) => connection.lock(encodeText(key)));
  }

  /**
   * A query that is built and compiled only once. `build` is given stand-ins for the arguments,
   * so it may place them as values but not compute with them, and each call has the same fields.
   */
  prepare<Arguments extends object, Result>(
    build: (values: Arguments) => Compilable<Result>,
  ): (values: Arguments) => Promise<Result[]> {
    let query: { sql: string; parameters: readonly unknown[] } | undefined;
    return async (values) => {
      query ??= build(
        Object.fromEntries(Object.keys(values).map((key) => [key, new Slot(key)])) as Arguments,
      ).compile();
      const parameters = query.parameters.map((parameter) =>
        parameter instanceof Slot ? (values as Row)[parameter.field] : parameter,
      );
      return (await this.run(query.sql, parameters)).rows as Result[];
    };
  }

  /** Runs one statement that is already in the engine's dialect. */
  async run(sql: string, parameters: readonly unknown[] = []) {
    const result = await this.#transactions.withConnection((connection) =>
      connection.run(sql, parameters.map(encode)),
    );
    for (const row of result.rows) {
      for (const column in row) {
        const value = row[column];
        if (typeof value !== 'string') continue;
        row[column] = value.startsWith(POINTER)
          ? await this.packs.follow(value, this.bulk?.pack)
          : decodeText(value);
      }
    }
    return result;
  }

  readVersion(): Promise<number> {
    return this.#transactions.withConnection((connection) => this.engine.readVersion(connection));
  }

  close(): Promise<void> {
    return this.#transactions.close();
  }

  /** Kysely only builds queries: connections and transactions are this class's. */
  #driver(): Driver {
    const nothing = async () => {};
    const unsupported = () => {
      throw new Error('Use Database.transaction, and read long results in pages.');
    };
    const connection: DatabaseConnection = {
      executeQuery: async <Result>(query: { sql: string; parameters: readonly unknown[] }) => {
        const { rows, changes } = await this.run(query.sql, query.parameters);
        return { rows: rows as Result[], numAffectedRows: BigInt(changes) };
      },
      streamQuery: unsupported,
    };
    return {
      init: nothing,
      destroy: nothing,
      acquireConnection: async () => connection,
      releaseConnection: nothing,
      beginTransaction: unsupported,
      commitTransaction: unsupported,
      rollbackTransaction: unsupported,
    };
  }
}

function encode(value: unknown): unknown {
  if (typeof value === 'string') return encodeText(value);
  if (value instanceof Pointer) return value.text;
  return typeof value === 'boolean' ? Number(value) : (value ?? null);
}
