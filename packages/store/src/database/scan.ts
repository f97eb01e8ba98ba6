import { sql, type Selectable } from 'kysely';
import type { Tables } from '../tables';
import type { Database } from './database';

/** Few enough that a page of large snapshots fits in memory, and enough to hide a round trip. */
const PAGE = 200;

type RowOf<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** Each table's unique key, in the order of an index. */
export const KEYS = {
  plans: ['plan_id'],
  actions: ['plan_id', 'at', 'position'],
  decisions: ['plan_id', 'sequence_number'],
  decision_links: ['source_decision_id', 'plan_id'],
  snapshot_parts: ['ref'],
  patterns: ['id'],
  pattern_triggers: ['project', 'trigger', 'live', 'pattern_id'],
  pattern_terms: ['project', 'term', 'pattern_id'],
  pattern_term_counts: ['project', 'term'],
  pattern_evidence: ['pattern_id', 'plan_id', 'event'],
  pattern_notes: ['project', 'plan_id'],
  pattern_actions: ['project', 'action_id'],
  pattern_set_aside: ['project', 'reason'],
  lessons_digests: ['project'],
  erased_ids: ['digest'],
  erased_texts: ['digest'],
  text_packs: ['id'],
  read_files: ['digest'],
} satisfies { [Table in keyof Tables]: (keyof Tables[Table])[] };

/** Reads a whole table in the order of its key, a page at a time. */
export async function* scan<Table extends keyof Tables>(
  db: Database,
  table: Table,
): AsyncGenerator<RowOf<Table>> {
  const columns: string[] = KEYS[table];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  let after = sql``;
  for (;;) {
    const query = sql<RowOf<Table>>`select * from ${sql.table(table)} ${after}
      order by ${key} limit ${sql.lit(PAGE)}`;
    const { rows } = await query.execute(db.sql);
    yield* rows;
    const last = rows[PAGE - 1] as Record<string, unknown> | undefined;
    if (!last) return;
    after = sql`where (${key}) > (${sql.join(columns.map((column) => last[column]))})`;
  }
}
