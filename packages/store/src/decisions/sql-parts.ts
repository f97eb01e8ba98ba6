import type { SnapshotPart } from '@hardwon/decision-hooks';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { batches } from '../database/batches';
import { toPart, toPartRow } from './rows';
import type { PartRow } from './tables';
import { PACKED } from '../tables';

/** A step brings about this many parts. For so few, building a statement costs more than it saves. */
const FEW = 4;

/** The table of snapshot parts. */
export class SqlParts {
  readonly #db: Database;
  readonly #insert;
  readonly #select;
  readonly #selectRef;

  constructor(db: Database) {
    this.#db = db;
    this.#insert = db.prepare((row: PartRow) => this.#insertRows([row]));
    const byRef = ({ ref }: { ref: string }) =>
      db.sql.selectFrom('snapshot_parts').where('ref', '=', ref);
    this.#select = db.prepare((by: { ref: string }) => byRef(by).selectAll());
    this.#selectRef = db.prepare((by: { ref: string }) => byRef(by).select('ref'));
  }

  /** Skips those that are stored. Call it in a transaction. */
  async add(parts: SnapshotPart[]): Promise<void> {
    // Two writers that bring the same parts wait for each other; in one order, they can't deadlock.
    const rows = parts
      .map((part) => this.#db.pack(toPartRow(part), PACKED.snapshot_parts))
      .sort((a, b) => (a.ref < b.ref ? -1 : 1));
    if (rows.length <= FEW || (this.#db.bulk && this.#db.engine.name === 'sqlite'))
      for (const row of rows) await this.#insert(row);
    else for (const batch of batches(rows)) await this.#insertRows(batch).execute();
  }

  async hasAll(refs: string[]): Promise<boolean> {
    let found = 0;
    if (refs.length <= FEW)
      for (const ref of refs) found += (await this.#selectRef({ ref })).length;
    else {
      for (const batch of batches(refs)) {
        found += (
          await this.#db.sql
            .selectFrom('snapshot_parts')
            .select('ref')
            .where('ref', 'in', batch)
            .execute()
        ).length;
      }
    }
    return found === refs.length;
  }

  async get(ref: string): Promise<SnapshotPart | undefined> {
    return (await this.#select({ ref })).map(toPart)[0];
  }

  async getChains(refs: string[]): Promise<SnapshotPart[]> {
    const parts = new Map<string, SnapshotPart>();
    for (const batch of batches(refs)) {
      const { rows } = await sql<PartRow>`
        with recursive chain (ref, previous) as (
          select ref, previous from snapshot_parts where ref in (${sql.join(batch)})
          union
          select part.ref, part.previous from chain join snapshot_parts part on part.ref = chain.previous
        )
        select part.* from chain cross join snapshot_parts part where part.ref = chain.ref`.execute(
        this.#db.sql,
      );
      for (const row of rows) parts.set(row.ref, toPart(row));
    }
    return [...parts.values()];
  }

  #insertRows(rows: PartRow[]) {
    return this.#db.sql
      .insertInto('snapshot_parts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing());
  }
}
