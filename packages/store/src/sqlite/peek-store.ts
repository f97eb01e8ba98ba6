import { existsSync } from 'node:fs';
import { encodeText } from '../database/text-codec';
import { STORE_VERSION } from '../migrations/migrate';
import { visibleTo } from '../patterns/tables';
import { APPLICATION_ID } from './application-id';
import { openFile, type SqliteFile } from './driver';

const NEW_PLAN_AFTER_FAILURE = `not exists (select 1 from plans where plan_id = ?)
  and 'failed' in (select outcome from actions order by position desc limit 10)`;

interface Peek {
  /** Whether a live pattern has one of the triggers. */
  triggered: boolean;
  /** Of the lessons file that was last applied to the project. */
  lessons_digest: string | null;
}

/**
 * One read of a SQLite store, for a process that can't afford to load the rest of this package.
 * It never waits, writes or throws: undefined means that only `openStore` can tell.
 *
 * @param behind says that successful calls are waiting to be stored, and which plan asks. They may
 *   make a lesson, so a pattern that isn't live yet counts too, as does a fresh failure if the plan is new.
 */
export function peekStore(
  path: string,
  project: string,
  triggers: string[],
  behind?: { plan_id: string },
): Peek | undefined {
  if (!existsSync(path)) return undefined;
  let file: SqliteFile | undefined;
  try {
    // As in `openSqlite`: a log is neither folded into the file nor left behind.
    file = openFile(path, existsSync(`${path}-wal`) ? 'read' : 'write');
    const marks = (values: unknown[]) => values.map(() => '?').join();
    const projects = visibleTo(project);
    const [row] = file.prepare(
      `select application_id = ${APPLICATION_ID} and user_version = ${STORE_VERSION} as current,
           exists (select 1 from pattern_triggers
             where project in (${marks(projects)}) and trigger in (${marks(triggers)}) and live >= ${behind ? 0 : 1}
           ) ${behind ? `or ${NEW_PLAN_AFTER_FAILURE}` : ''} as triggered,
           (select digest from lessons_digests where project = ?) as lessons_digest
         from pragma_application_id, pragma_user_version`,
    )(
      [...projects, ...triggers, ...(behind ? [behind.plan_id] : []), project].map(encodeText),
    ).rows;
    return row?.current
      ? { triggered: row.triggered === 1, lessons_digest: row.lessons_digest as string | null }
      : undefined;
  } catch {
    return undefined;
  } finally {
    file?.close();
  }
}
