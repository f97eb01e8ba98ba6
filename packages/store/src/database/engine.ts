import type { Dialect } from 'kysely';

export type Row = Record<string, unknown>;

/** `write` transactions may overlap on PostgreSQL. An `exclusive` one never overlaps a writer. */
export type TransactionMode = 'read' | 'write' | 'exclusive';

/** Outlasts a queue of writers on a busy machine, yet reports a stuck one while a user still waits. */
export const DEFAULT_TIMEOUT_MS = 15_000;

export interface EngineOptions {
  readonly: boolean;
  timeout_ms: number;
}

/** One session. A fault of the store rejects with a `StoreError`. */
export interface Connection {
  run(sql: string, parameters?: unknown[]): Promise<{ rows: Row[]; changes: number }>;
  begin(mode: TransactionMode): Promise<void>;
  commit(): Promise<void>;
  /** Never rejects: a session that can't roll back is discarded, which has the same effect. */
  rollback(): Promise<void>;
  /** Holds the key until the transaction ends. */
  lock(key: string): Promise<void>;
  /** Makes a transaction that began as `write` an `exclusive` one. */
  exclude(): Promise<void>;
  release(): void;
}

/** The words in which the two engines' `create table` statements differ. */
export interface ColumnTypes {
  /** Compared and sorted by code point. */
  text: string;
  /** 64 bits, read as a number. Booleans are stored as 0 and 1. */
  integer: string;
  real: string;
  blob: string;
  /** A primary key that counts up by itself. */
  serial: string;
  /** Follows the closing bracket of a table of small rows, to keep them in their key's index. */
  clustered: string;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly name: 'sqlite' | 'postgres';
  /** The store as the user knows it, with no password. */
  readonly location: string;
  readonly dialect: Omit<Dialect, 'createDriver'>;
  readonly types: ColumnTypes;
  readonly max_connections: number;
  readonly timeout_ms: number;
  connect(): Connection;
  /** 0 when there is no store yet. Rejects if what is there belongs to another program. */
  readVersion(connection: Connection): Promise<number>;
  /** The statements that mark the store as ours and of that version, before its tables change. */
  stamp(version: number): string[];
  close(): Promise<void>;
}
