import type { Writable } from 'node:stream';
import type { ErrorPattern, PlanNotes } from '@hardwon/error-patterns';
import type { Database } from '../database/database';
import { scan } from '../database/scan';
import { toDecision, toPart } from '../decisions/rows';
import { NO_PROJECT } from '../patterns/tables';
import { toAction, toPlan } from '../plans/sql-plan-log';
import {
  countRecord,
  EXPORT_VERSION,
  HEADER_TYPE,
  noCounts,
  type RecordCounts,
  type Line,
} from './format';

/** Lines are sent in chunks of this many characters, since each write is a system call. */
const CHUNK = 64 * 1024;

export function exportStore(db: Database, output: Writable): Promise<RecordCounts> {
  return db.transaction(async () => {
    const counts = noCounts();
    let chunk = '';
    for await (const line of exportLines(db, counts)) {
      chunk += line;
      if (chunk.length < CHUNK) continue;
      await write(output, chunk);
      chunk = '';
    }
    await write(output, chunk);
    return counts;
  }, 'read');
}

/** Nothing may write to the store meanwhile, unless this runs in a transaction. */
export async function* exportLines(db: Database, counts = noCounts()): AsyncGenerator<string> {
  yield toLine({ type: HEADER_TYPE, version: EXPORT_VERSION });
  for await (const line of readRecords(db)) {
    countRecord(counts, line.type);
    yield toLine(line);
  }
  yield toLine({ type: 'end', records: counts.records });
}

const toLine = (value: object) => `${JSON.stringify(value)}\n`;

/** Waits until the chunk has been taken, so that a slow reader holds back the export. */
function write(output: Writable, chunk: string): Promise<void> {
  return new Promise((resolve, reject) => {
    output.once('error', reject);
    output.write(chunk, (error) => {
      if (error) return reject(error);
      output.off('error', reject);
      resolve();
    });
  });
}

const inProject = <Row extends { project: string }>(row: Row) => ({
  ...row,
  project: row.project === NO_PROJECT ? null : row.project,
});

/** The order is the same on both engines, so equal stores give equal bytes. */
async function* readRecords(db: Database): AsyncGenerator<Line> {
  for await (const row of scan(db, 'plans')) yield { type: 'plan', record: toPlan(row) };
  for await (const row of scan(db, 'snapshot_parts'))
    yield { type: 'snapshot_part', record: toPart(row) };
  for await (const row of scan(db, 'decisions'))
    yield { type: 'decision', record: toDecision(row) };
  for await (const { position, ...row } of scan(db, 'actions'))
    yield { type: 'action', record: toAction(row) };

  const evidenceOf = db.prepare(({ id }: { id: string }) =>
    db.sql
      .selectFrom('pattern_evidence')
      .selectAll()
      .where('pattern_id', '=', id)
      .orderBy('plan_id')
      .orderBy('event'),
  );
  for await (const { id, record } of scan(db, 'patterns')) {
    const pattern = JSON.parse(record) as ErrorPattern;
    yield { type: 'pattern', record: { pattern, evidence: await evidenceOf({ id }) } };
  }
  for await (const row of scan(db, 'pattern_notes')) {
    const state = JSON.parse(row.state) as PlanNotes['state'];
    yield { type: 'plan_notes', record: { ...inProject(row), state } };
  }
  for await (const row of scan(db, 'pattern_actions'))
    yield { type: 'learned_action', record: inProject(row) };
  for await (const row of scan(db, 'pattern_set_aside'))
    yield { type: 'set_aside', record: inProject(row) };
  for await (const record of scan(db, 'erased_ids')) yield { type: 'erased_id', record };
  for await (const record of scan(db, 'erased_texts')) yield { type: 'erased_text', record };
}
