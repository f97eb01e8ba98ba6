import type { Database } from '../database/database';
import { countRecord, noCounts, type RecordCounts, type Line } from './format';
import { readExport } from './read-export';
import { createMergers } from './mergers';

/** A stream, or any other source of the export's bytes or text. */
export type ImportInput = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** What was added or changed. */
export interface ImportCounts extends RecordCounts {
  /** The records that the store already had. */
  unchanged: number;
  /** The projects whose plans and patterns the export holds. */
  projects: string[];
}

export async function importStore(
  db: Database,
  input: ImportInput,
  name: string,
): Promise<ImportCounts> {
  const mergers = createMergers(db);
  const counts = { ...noCounts(), unchanged: 0 };
  const projects = new Set<string | null>();
  const lines = readExport(input, name);
  try {
    // Writers aren't kept waiting for input that is slow to start, or isn't an export.
    let next = await lines.next();
    await db.transaction(async () => {
      for (; !next.done; next = await lines.next()) {
        const { type, record } = next.value;
        if (type === 'plan') projects.add(record.project);
        if (type === 'pattern') projects.add(record.pattern.project);
        const merge = mergers[type] as (record: Line['record']) => Promise<boolean>;
        if (await merge(record)) countRecord(counts, type);
        else counts.unchanged += 1;
      }
    }, 'exclusive');
    return { ...counts, projects: [...projects].filter((project) => project !== null) };
  } finally {
    await lines.return(undefined);
  }
}
