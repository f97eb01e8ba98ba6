import { nonBlankSchema, validate, type PlanLog } from '@hardwon/core-types';
import type { DecisionRepository } from '@hardwon/decision-hooks';
import type { PatternRepository } from '@hardwon/error-patterns';
import * as z from 'zod';
import { SqlDecisionRepository } from './decisions/sql-decision-repository';
import { describeLocation } from './location';
import { openDatabase } from './open-database';
import { SqlPatternRepository } from './patterns/sql-pattern-repository';
import { SqlPlanLog } from './plans/sql-plan-log';

/** Outlasts a queue of writers on a busy machine, yet reports a stuck one while a user still waits. */
const DEFAULT_TIMEOUT_MS = 15_000;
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
  /** Stores all that `work` writes through this store, or none of it. Transactions may nest. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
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
  return {
    location: describeLocation(location),
    decisions: new SqlDecisionRepository(db),
    patterns: new SqlPatternRepository(db),
    plans: new SqlPlanLog(db),
    transaction: (work) => db.transaction(work),
    close: () => db.close(),
  };
}
