import type { Database } from '../database/database';
import { scan } from '../database/scan';
import { SqlParts } from '../decisions/sql-parts';
import { sweepParts } from '../upkeep/reachable-parts';
import type { Eraser } from './eraser';

/**
 * A growing text is stored as a chain of pieces. Where the text to erase lies across two of them,
 * this stores the later one whole, so that it can be found there.
 */
export async function joinSplitTexts(db: Database, eraser: Eraser): Promise<void> {
  const parts = new SqlParts(db);
  const readEnd = async (last: string | null, length: number) => {
    let text = '';
    for (let ref = last; ref !== null && text.length < length;) {
      const part = await parts.get(ref);
      text = (JSON.parse(part?.body ?? '""') as string) + text;
      ref = part?.previous ?? null;
    }
    return text;
  };

  let joined = false;
  for await (const { ref, previous, body } of scan(db, 'snapshot_parts')) {
    if (previous === null || !body.startsWith('"')) continue;
    const [before, piece] = [await readEnd(previous, eraser.longest), JSON.parse(body) as string];
    if (eraser.erase(before + piece) === eraser.erase(before) + eraser.erase(piece)) continue;
    const whole = { previous: null, body: JSON.stringify(await readEnd(ref, Infinity)) };
    await db.sql.updateTable('snapshot_parts').set(whole).where('ref', '=', ref).execute();
    joined = true;
  }
  if (joined) await sweepParts(db);
}
