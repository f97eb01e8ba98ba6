import { sql } from 'kysely';
import type { Database } from '../database/database';
import { parsePointer, POINTER } from '../database/packs';
import { PACKED } from '../tables';

/** Takes out of the packs each text that no row points to. Call it in an exclusive transaction. */
export async function sweepPacks(db: Database): Promise<void> {
  const used = new Map<number, Set<number>>();
  for (const [table, columns] of Object.entries(PACKED))
    for (const column of columns.map((name) => sql.ref(name))) {
      const { rows } = await sql<{ place: string }>`
        select substr(${column}, ${sql.lit(POINTER.length + 1)}) as place from ${sql.table(table)}
        where substr(${column}, 1, ${sql.lit(POINTER.length)}) = ${sql.lit(POINTER)}`.execute(
        db.sql,
      );
      for (const [id, index] of rows.map(({ place }) => parsePointer(place)))
        used.set(id, (used.get(id) ?? new Set<number>()).add(index));
    }

  for (const { id } of await db.sql.selectFrom('text_packs').select('id').execute()) {
    const texts = used.has(id) ? await db.packs.read(id) : [];
    const kept = texts.map((text, index) => (used.get(id)?.has(index) ? text : ''));
    if (texts.length === 0 || kept.some((text, index) => text !== texts[index]))
      await db.packs.save(id, kept);
  }
}
