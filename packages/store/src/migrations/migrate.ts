import { NewerFormatError } from '@hardwon/core-types';
import type { Database } from '../database/database';
import type { ColumnTypes } from '../database/engine';
import { decisionTables } from './0001-initial/decisions';
import { patternTables } from './0001-initial/patterns';
import { planTables } from './0001-initial/plans';
import { secondVersion } from './0002-second';

/** The statements that lead to each version from the one before. A released one never changes. */
const MIGRATIONS: ((types: ColumnTypes) => string[])[] = [
  (types) => [...planTables(types), ...decisionTables(types), ...patternTables(types)],
  secondVersion,
];

export const STORE_VERSION = MIGRATIONS.length;

export function refuseNewer(location: string, version: number): void {
  if (version > STORE_VERSION) throw new NewerFormatError(location, version, STORE_VERSION);
}

/** Brings the store up to date in one transaction. Any number of processes may try at once. */
export function migrate(database: Database): Promise<void> {
  const { engine } = database;
  return database.transaction(async () => {
    let version = await database.readVersion();
    refuseNewer(engine.location, version);
    for (const migration of MIGRATIONS.slice(version)) {
      version += 1;
      for (const statement of [...engine.stamp(version), ...migration(engine.types)])
        await database.run(statement);
    }
  }, 'exclusive');
}
