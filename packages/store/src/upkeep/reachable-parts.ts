import { sql, type RawBuilder } from 'kysely';
import type { Database } from '../database/database';

/** The refs that a part points to, as a table with the column `value`. */
const TARGETS = {
  sqlite: sql`json_each((
    select json_insert(children, '$[#]', previous) from snapshot_parts where ref = reach.ref
  ))`,
  postgres: sql`jsonb_array_elements_text((
    select children::jsonb || jsonb_build_array(previous) from snapshot_parts where ref = reach.ref
  ))`,
};

/**
 * A `with` clause that defines `reach (label, ref)`: the roots, and each part that a root leads to
 * under that root's label. The engine does the walk, so memory doesn't grow with the store.
 */
export function withReach(db: Database, roots: RawBuilder<unknown>) {
  const collation = sql.raw(db.engine.name === 'postgres' ? 'collate "C"' : '');
  return sql`with recursive reach (label, ref) as (
    select * from (${roots}) as roots
    union
    select reach.label, target.value ${collation} from reach, ${TARGETS[db.engine.name]} as target
    where target.value is not null
  )`;
}

/** Every decision's context, state and result. "null" is a ref that has no part. */
export function decisionRoots(label: RawBuilder<unknown>) {
  const roots = ['hot_context_ref', 'actor_state_ref', 'result_ref'].map(
    (column) =>
      sql`select ${label}, ${sql.ref(column)} from decisions where ${sql.ref(column)} != 'null'`,
  );
  return sql.join(roots, sql` union all `);
}

/** Deletes the parts that no decision leads to. Call it in an exclusive transaction. */
export async function sweepParts(db: Database): Promise<number> {
  const { numAffectedRows } = await sql`${withReach(db, decisionRoots(sql`0`))}
    delete from snapshot_parts
    where ref in (select ref from snapshot_parts except select ref from reach)`.execute(db.sql);
  return Number(numAffectedRows);
}
