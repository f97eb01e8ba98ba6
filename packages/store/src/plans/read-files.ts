import { sql } from 'kysely';
import type { Database } from '../database/database';

/** A log that an import has read to its end. It is named by a digest, so no path is stored. */
export interface ReadFile {
  digest: string;
  /** Changes when the file does. */
  stamp: string;
  /** What it held. */
  runs: number;
  calls: number;
}

export interface ReadFileTables {
  read_files: ReadFile;
}

export interface ReadFiles {
  get(digest: string): Promise<ReadFile | undefined>;
  save(file: ReadFile): Promise<void>;
}

export function readFiles(db: Database): ReadFiles {
  const select = db.prepare(({ digest }: { digest: string }) =>
    db.sql.selectFrom('read_files').selectAll().where('digest', '=', digest),
  );
  const upsert = db.prepare((file: ReadFile) =>
    db.sql
      .insertInto('read_files')
      .values(file)
      .onConflict((conflict) =>
        conflict.column('digest').doUpdateSet({
          stamp: sql`excluded.stamp`,
          runs: sql`excluded.runs`,
          calls: sql`excluded.calls`,
        }),
      ),
  );
  return {
    get: async (digest) => (await select({ digest }))[0],
    save: async (file) => void (await upsert(file)),
  };
}
