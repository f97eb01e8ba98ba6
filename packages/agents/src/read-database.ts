import { basename } from 'node:path';
import type { TranscriptEvent } from '@hardwon/core-types';
import { AGENTS } from './agents';
import { Ownership, type ProjectMarks } from './find/ownership';
import type { Fields } from './json/loose';
import type { Sink } from './run/run';

/** What reading an agent's database takes. It holds every project's sessions; one's are read. */
export interface DatabaseAccess {
  project: ProjectMarks;
  /** Opens a SQLite file for reading. */
  open(path: string): {
    prepare(sql: string): (values: unknown[]) => { rows: Fields[] };
    close(): void;
  };
}

/** Undefined if the file is no agent's database. */
export function readDatabase(
  sink: Sink,
  access: DatabaseAccess,
): AsyncGenerator<TranscriptEvent, void> | undefined {
  const { database, formats: [format] = [] } =
    AGENTS.find(({ history }) => history?.database?.name === basename(sink.file))?.history ?? {};
  if (!database || !format) return undefined;

  return (async function* () {
    const file = access.open(sink.file);
    const query = (sql: string, ...values: string[]) => file.prepare(sql)(values).rows;
    try {
      for await (const { header, steps } of database.sessions(
        query,
        new Ownership(access.project),
      )) {
        const reader = format.open(sink, header);
        for (const step of steps) {
          reader.read(step);
          yield* sink.events.splice(0);
        }
        reader.end();
        yield* sink.events.splice(0);
      }
    } finally {
      file.close();
    }
  })();
}
