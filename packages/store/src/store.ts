import type { Writable } from 'node:stream';
import { nonBlankSchema, validate, type PlanLog } from '@hardwon/core-types';
import type { DecisionRepository } from '@hardwon/decision-hooks';
import type { PatternRepository } from '@hardwon/error-patterns';
import * as z from 'zod';
import { DEFAULT_TIMEOUT_MS } from './database/engine';
import { SqlDecisionRepository } from './decisions/sql-decision-repository';
import { readErased, type Erased } from './erased/erased';
import type { ForgetRequest, Forgotten } from './forget/forget';
import { describeLocation } from './location';
import { openDatabase } from './open-database';
import { SqlPatternRepository } from './patterns/sql-pattern-repository';
import { readFiles, type ReadFiles } from './plans/read-files';
import { SqlPlanLog } from './plans/sql-plan-log';
import type { RecordCounts } from './transfer/format';
import type { ImportCounts, ImportInput } from './transfer/import';
import type { Pruned, PruneRequest } from './upkeep/prune';
import { spillingToDisk } from './upkeep/spill';
import type { Damage } from './upkeep/verify';

/** The longest that Node's timers and PostgreSQL's `lock_timeout` take. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

const optionsSchema = z.object({
  readonly: z.boolean().default(false),
  timeout_ms: z.int().min(1).max(LONGEST_TIMEOUT_MS).default(DEFAULT_TIMEOUT_MS),
});

export interface StoreOptions {
  /** Creates and writes nothing. A store that doesn't exist yet reads as an empty one. */
  readonly?: boolean;
  /** How long to wait for a lock or a connection. */
  timeout_ms?: number;
}

/** The repositories of one store. A fault of the store rejects with a `StoreError`. */
export interface Store {
  /** The file's path, or the server's URL without its credentials. */
  readonly location: string;
  readonly decisions: DecisionRepository;
  readonly patterns: PatternRepository;
  readonly plans: PlanLog;
  /** The agents' logs that need not be read again. */
  readonly read_files: ReadFiles;
  /**
   * Stores all that `work` writes through this store, or none of it. Transactions may nest.
   *
   * @param options.exclusive lets no other writer run beside it, as is always so on SQLite. It can
   *   then write anything in any order without a deadlock, and what it reads stays true.
   * @param options.bulk is exclusive too, for many writes that `work` awaits one by one. It is
   *   quicker, and compresses their texts together.
   */
  transaction<Result>(
    work: () => Promise<Result>,
    options?: { exclusive?: boolean; bulk?: boolean },
  ): Promise<Result>;
  /** Writes everything, as of one moment, as lines of JSON. It leaves `output` open. */
  export(output: Writable): Promise<RecordCounts>;
  /**
   * Adds what an export holds and this store lacks: all of it or, if a line is faulty, none.
   *
   * @param options.name what to call the input in an error.
   */
  import(input: ImportInput, options?: { name?: string }): Promise<ImportCounts>;
  /** Drops old plans and the snapshot parts that nothing uses. What was learned from them stays. */
  prune(request: PruneRequest): Promise<Pruned>;
  /** Erases a plan, a user's plans, or a text wherever it is stored, for good. */
  forget(request: ForgetRequest): Promise<Forgotten>;
  /** Reads the whole store, and lists what is damaged. */
  verify(): Promise<Damage[]>;
  /** What `prune` and `forget` have removed so far. The store keeps only digests of it. */
  erased(): Erased;
  /** For a writer that holds writes back: `flush` is awaited before `export`, `import`, `prune`, `forget`, `verify`, and `close`. */
  onFlush(flush: () => Promise<unknown>): void;
  /** Waits for the calls that have begun. It may be called twice. */
  close(): Promise<void>;
}

/**
 * Opens a store, making it if need be.
 *
 * @param location a SQLite file's path, `:memory:`, or a `postgres://` URL.
 */
export async function openStore(location: string, options: StoreOptions = {}): Promise<Store> {
  const db = await openDatabase(
    validate(nonBlankSchema, location, 'store'),
    validate(optionsSchema, options, 'options'),
  );
  const flushes: (() => Promise<unknown>)[] = [];
  const flushed =
    <Given extends unknown[], Result>(work: (...given: Given) => Promise<Result>) =>
    async (...given: Given) => {
      for (const flush of flushes) await flush();
      return work(...given);
    };
  return {
    location: describeLocation(location),
    decisions: new SqlDecisionRepository(db),
    patterns: new SqlPatternRepository(db),
    plans: new SqlPlanLog(db),
    read_files: readFiles(db),
    transaction: (work, { exclusive, bulk } = {}) =>
      bulk ? db.inBulk(work) : db.transaction(work, exclusive ? 'exclusive' : 'write'),
    // These are loaded on use, so that a short-lived process doesn't pay for them.
    export: flushed(async (output) => (await import('./transfer/export')).exportStore(db, output)),
    import: flushed(async (input, { name = 'The export' } = {}) =>
      (await import('./transfer/import')).importStore(db, input, name),
    ),
    prune: flushed((request) =>
      spillingToDisk(db, async () => (await import('./upkeep/prune')).prune(db, request)),
    ),
    forget: flushed((request) =>
      spillingToDisk(db, async () => (await import('./forget/forget')).forget(db, request)),
    ),
    verify: flushed(() =>
      spillingToDisk(db, async () => (await import('./upkeep/verify')).verify(db)),
    ),
    erased: () => readErased(db),
    onFlush: (flush) => void flushes.push(flush),
    close: flushed(() => db.close()),
  };
}
